#pragma once

#include <string>

#include "game/present/remote/chat_box.hpp"
#include "game/present/wording/radio.hpp"

namespace battleship {

/// What the two radios show in a match with a friend. The friend's has only the friend's own words,
/// so that a crew's stock remark is never taken for them.
class ChatRadio {
public:
    PerSide<Remark> update(float seconds, const ChatBox& chat, Side own,
                           const PerSide<Remark>& crews) {
        constexpr float ownLineStaysSeconds = 6;
        PerSide<Remark> shown;
        for (const ChatBox::Line& line : chat.lines())
            shown[line.own ? own : opponent(own)].words = verbatim(line.text);
        ownAge_ = shown[own].words.text == ownLine_ ? ownAge_ + seconds : 0;
        ownLine_ = shown[own].words.text;
        if (ownLine_.empty() || ownAge_ > ownLineStaysSeconds) shown[own] = crews[own];
        return shown;
    }

private:
    std::string ownLine_;
    float ownAge_ = 0;
};

}  // namespace battleship
