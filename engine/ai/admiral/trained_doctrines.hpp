#pragma once

#include "engine/ai/admiral/doctrine.hpp"

namespace battleship {

// As `train` printed them: see docs/levels.md.

// clang-format off
inline constexpr Doctrine classicDoctrine{true, {{
    {0.05109, 0, -0.2183},  // Wounded
    {0, 0, 0},  // WoundedAgain
    {-0.226, 0, 0.4727},  // WoundedSquared
    {-0.163, 0, -0.156},  // Sinks
    {0, 0, 0},  // CouldSink
    {0, 0, 0},  // Fresh1
    {2.352, 0, -0.7609},  // Fresh2
    {0.4201, 0, -1.359},  // Fresh3
    {1.129, 0, -1.171},  // Fresh4
    {0.3451, 0, -2.147},  // Fresh5
    {0, 0, 0},  // FreshAgain
    {-0.8159, 0, 2.398},  // FreshSquared
    {0, 0, 0},  // Smallness
    {0.2, 0, -0.0629},  // NearBest2
    {0.1793, 0, 0.007477},  // NearBest3
    {0.07387, 0, 0.1759},  // InCover
    {-0.1098, 0, -0.6749},  // Fresh2InCover
    {-0.02703, 0, 0.08049},  // BesideCover
    {0.01624, 0, -0.01705},  // DeadEnds
    {-2.747, 0, 2.447},  // Fresh2Beside
    {0.03534, 0, -0.02467},  // EarlyLattice
    {0.06299, 0, -0.02456},  // LateLattice
    {-0.3018, 0, -0.2081},  // Crowding
    {0.04745, 0, 0.44},  // Diagonals
    {0.01594, 0, -0.02626},  // OnRim
    {-0.05921, 0, 0.05981},  // ShutSides
    {0, 0, 0},  // EitherWay
    {0, 0, 0},  // BesideFresh
    {0, 0, 0},  // BesideWounded
    {0, 0, 0},  // Clears
}}};

inline constexpr Doctrine salvoDoctrine{false, {{
    {0.0003015, 0, 0.5416},  // Wounded
    {-0.3691, 0, 0.2366},  // WoundedAgain
    {-0.2415, 0, -0.4072},  // WoundedSquared
    {0.4688, 0, 0.4342},  // Sinks
    {0.6997, 0, -0.4886},  // CouldSink
    {0, 0, 0},  // Fresh1
    {0.9492, 0, -0.998},  // Fresh2
    {1.392, 0, -0.9538},  // Fresh3
    {0.7955, 0, -0.2009},  // Fresh4
    {0.3696, 0, 0.2537},  // Fresh5
    {-0.1414, 0, 0.3662},  // FreshAgain
    {-0.1471, 0, -0.7171},  // FreshSquared
    {0, 0, 0},  // Smallness
    {0.06484, 0, 0.04347},  // NearBest2
    {0.03348, 0, -0.02054},  // NearBest3
    {-0.008142, 0, -0.0104},  // InCover
    {0.8984, 0, -0.4641},  // Fresh2InCover
    {0, 0, 0},  // BesideCover
    {-0.001137, 0, -0.009355},  // DeadEnds
    {-2.086, 0, 1.473},  // Fresh2Beside
    {0.0007022, 0, 0.01585},  // EarlyLattice
    {0.02797, 0, -0.006305},  // LateLattice
    {-0.2975, 0, -0.01339},  // Crowding
    {0.3487, 0, -0.2541},  // Diagonals
    {0.008812, 0, -0.007309},  // OnRim
    {-0.03167, 0, -0.03543},  // ShutSides
    {-0.2976, 0, 0.07391},  // EitherWay
    {0, 0, 0},  // BesideFresh
    {0, 0, 0},  // BesideWounded
    {0, 0, 0},  // Clears
}}};

inline constexpr Doctrine seaBattleDoctrine{false, {{
    {0.525, 0, 0},  // Wounded
    {0, 0, 0},  // WoundedAgain
    {-0.3744, 0, 0},  // WoundedSquared
    {-0.2017, 0, 0},  // Sinks
    {0, 0, 0},  // CouldSink
    {-0.1611, 0, 0},  // Fresh1
    {-0.1274, 0, 0},  // Fresh2
    {0.4418, 0, 0},  // Fresh3
    {0.1264, 0, 0},  // Fresh4
    {0, 0, 0},  // Fresh5
    {0, 0, 0},  // FreshAgain
    {0.2242, 0, 0},  // FreshSquared
    {0, 0, 0},  // Smallness
    {0, 0, 0},  // NearBest2
    {0, 0, 0},  // NearBest3
    {0, 0, 0},  // InCover
    {-0.05527, 0, 0},  // Fresh2InCover
    {0, 0, 0},  // BesideCover
    {-0.0173, 0, 0},  // DeadEnds
    {1.129, 0, 0},  // Fresh2Beside
    {0, 0, 0},  // EarlyLattice
    {0, 0, 0},  // LateLattice
    {0.003743, 0, 0},  // Crowding
    {0.2589, 0, 0},  // Diagonals
    {-0.01333, 0, 0},  // OnRim
    {-0.0438, 0, 0},  // ShutSides
    {0, 0, 0},  // EitherWay
    {-0.4815, 0, 0},  // BesideFresh
    {-0.323, 0, 0},  // BesideWounded
    {-0.3255, 0, 0},  // Clears
}}};
// clang-format on

}  // namespace battleship
