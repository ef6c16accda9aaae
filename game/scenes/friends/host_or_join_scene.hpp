#pragma once

#include <string>

#include "game/scenes/framework/full_screen.hpp"
#include "game/view/widgets/field_group.hpp"

namespace battleship {

/// What the screens for joining and for hosting share: the tabs between them, a sheet for the
/// player's name, and beside it a form.
class HostOrJoinScene : public FullScreen {
public:
    /// The host is Blue.
    HostOrJoinScene(Context& context, Side side) : FullScreen(context), side_(side), tab_(side) {}

    Mood mood() const override { return Mood::forReading(); }
    bool handle(const Input& input) override;

protected:
    /// Returns the room that is left under the two sheets.
    Rect layOutSheets();
    void drawSheets(Canvas& canvas, const std::string& subtitle,
                    const std::string& formTitle) const;
    /// Called whenever a field has been typed in.
    virtual void onTyped() = 0;
    void back() override;

    /// Inside the form, under its title.
    Rect form_;
    FieldGroup fields_{controls_};

private:
    Side side_;
    Side tab_;
    TextEntry name_{context_.settings.networkName, longestNetworkName};
    Rect commission_;
    Rect formSheet_;
};

}  // namespace battleship
