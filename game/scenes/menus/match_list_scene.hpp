#pragma once

#include <filesystem>
#include <vector>

#include "game/present/layout/pages.hpp"
#include "game/scenes/shell/scene.hpp"

namespace battleship {

/// Lists the replays or the unfinished matches. Only the page in view is read from disk.
class MatchListScene final : public Scene {
public:
    MatchListScene(Context& context, MatchStore::Shelf shelf);

    std::string title() const override {
        return shelf_ == MatchStore::Shelf::Replays ? tr("Replays") : tr("Continue");
    }
    Mood mood() const override { return Mood::forReading(); }
    bool handle(const Input& input) override;
    void draw(Canvas& canvas) const override;

private:
    void back() override;
    void addRow(std::size_t row);
    void offerToDelete(std::size_t row);
    SavedMatch matchIn(std::size_t row) const { return {files_[pages_.first() + row], rows_[row]}; }
    void reread();
    void choose(std::size_t row);

    MatchStore::Shelf shelf_;
    std::vector<std::filesystem::path> files_;
    Pages pages_;
    std::size_t pageRead_ = 0;
    std::vector<Record> rows_;
};

}  // namespace battleship
