#pragma once

// Flat shapes. Slanted edges get a fringe one pixel wide, so none needs multisampling.

#include <array>
#include <span>
#include <vector>

#include "game/media/canvas.hpp"

namespace battleship {

/// Appends two triangles. The corners go round the quad.
void addQuad(std::vector<Vertex>& triangles, const std::array<Vertex, 4>& corners);
void fillQuad(Canvas& canvas, const std::array<Vertex, 4>& corners, Image image = {});
/// Where to cut one axis of a mesh: at each of the `edges`, and no more than `longest` apart.
std::vector<float> meshCuts(std::vector<float> edges, float from, float to, float longest);

void fillRect(Canvas& canvas, const Rect& rect, Colour colour);
void fillAcross(Canvas& canvas, const Rect& rect, Colour left, Colour right);
void fillDown(Canvas& canvas, const Rect& rect, Colour top, Colour bottom);
/// A crisp horizontal or vertical line.
void drawRule(Canvas& canvas, Vec2 from, Vec2 to, Colour colour, float thickness = 1);

void fillRounded(Canvas& canvas, const Rect& rect, float radius, Colour colour);
void fillRounded(Canvas& canvas, const Rect& rect, float radius, Colour top, Colour bottom);
/// The line lies just inside the rectangle.
void strokeRounded(Canvas& canvas, const Rect& rect, float radius, Colour colour,
                   float thickness = 1);
/// Fades from the rectangle's edge outwards, and leaves its inside alone.
void drawHalo(Canvas& canvas, const Rect& rect, float radius, float reach, Colour colour);

void fillDisc(Canvas& canvas, Vec2 centre, float radius, Colour colour);
void strokeCircle(Canvas& canvas, Vec2 centre, float radius, Colour colour, float thickness);
void strokePath(Canvas& canvas, std::span<const Vec2> points, Colour colour, float thickness);
void strokeLine(Canvas& canvas, Vec2 from, Vec2 to, Colour colour, float thickness);
/// The four corners of a rectangle, as on a gun sight.
void drawBrackets(Canvas& canvas, const Rect& rect, float arm, Colour colour, float thickness);

}  // namespace battleship
