#pragma once

// The pieces of the chart-room interface that every screen shares.

#include <string>
#include <string_view>

#include "game/media/canvas.hpp"
#include "game/present/layout/screen_layout.hpp"

namespace battleship {

void drawPanel(Canvas& canvas, const Rect& area);
/// A riveted band of steel across the top or the bottom of the window.
void drawRail(Canvas& canvas, const Rect& area);
/// An opaque panel that floats above the scene, with its title.
void drawDialog(Canvas& canvas, const Rect& area, std::string_view title);
/// The top rail, with a screen's title and the line below it.
void drawScreenTitle(Canvas& canvas, const layout::Page& page, std::string_view title,
                     std::string_view subtitle);
/// The plotting table between a page's two rails, and its title. The sea shows inside `board`.
void drawPage(Canvas& canvas, const layout::Page& page, std::string_view title,
              std::string_view subtitle, const Rect& board = {});
/// A small heading in capitals with a hairline to the right of it.
void drawSectionTitle(Canvas& canvas, std::string_view title, Vec2 at, float width, Colour colour);
/// A line of text on a plate of its own, centred on `at` as far as the window allows.
void drawTag(Canvas& canvas, std::string_view text, Vec2 at, Colour colour);

/// A window with one large figure.
void drawStatistic(Canvas& canvas, const Rect& area, std::string_view name, std::string_view figure,
                   std::string_view note);
/// These two stand in the middle of a screen that has nothing else to show yet.
void drawProgress(Canvas& canvas, std::string_view task, float share);
void drawEmptyState(Canvas& canvas, std::string_view icon, std::string_view headline,
                    std::string_view advice);

}  // namespace battleship
