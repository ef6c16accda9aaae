#pragma once

#include "engine/ai/admiral/doctrine.hpp"

namespace battleship {

// As `train` printed them: see docs/levels.md.

// clang-format off
inline constexpr Doctrine classicDoctrine{true, {{
    {1.7, -0.7489, -1.283},               // Wounded
    {0, 0, 0},                            // WoundedAgain
    {-0.8453, 0.5828, 1.439},             // WoundedSquared
    {0.1476, 0.9029, -1.254},             // Sinks
    {0, 0, 0},                            // CouldSink
    {0, 0, 0},                            // Fresh1
    {3.474, -0.5278, 10.18},              // Fresh2
    {0.7171, 0.7819, -3.067},             // Fresh3
    {3.305, 2.662, -7.075},               // Fresh4
    {2.617, 2.533, -5.985},               // Fresh5
    {0, 0, 0},                            // FreshAgain
    {-2.608, -2.805, 5.828},              // FreshSquared
    {24.46, 15.79, -11.08},               // Smallness
    {0.4733, -0.01018, -0.0478},          // NearBest2
    {0.6185, -0.02586, 0.05787},          // NearBest3
    {0.1969, 0.1779, 0.1689},             // InCover
    {2.03, 0.1252, -4.202},               // Fresh2InCover
    {-0.07164, -0.02227, -0.04991},       // BesideCover
    {0.007006, -0.01126, -0.03113},       // DeadEnds
    {-8.065, 0.8784, 4.53},               // Fresh2Beside
    {0.1321, 0.1228, -0.2687},            // EarlyLattice
    {0.1991, 0.2196, -0.3924},            // LateLattice
    {-1.338, -1.294, 2.825},              // Crowding
    {0.3095, 0.5482, 0.2831},             // Diagonals
    {0.04646, 0.0268, -0.08806},          // OnRim
    {-0.2348, -0.02138, 0.5863},          // ShutSides
    {-0.5808, 0.1664, -0.6726},           // EitherWay
    {0, 0, 0},                            // BesideFresh
    {0, 0, 0},                            // BesideWounded
    {0, 0, 0},                            // Clears
}}};

inline constexpr Doctrine salvoDoctrine{false, {{
    {3.485, -1.49, -0.4543},              // Wounded
    {2.154, -0.844, -1.039},              // WoundedAgain
    {-2.22, -0.2642, 0.7717},             // WoundedSquared
    {1.602, 0.2432, 0.05167},             // Sinks
    {1.989, -1.885, 0.82},                // CouldSink
    {0, 0, 0},                            // Fresh1
    {5.682, -0.8292, -4.857},             // Fresh2
    {3.975, -0.8115, -2.185},             // Fresh3
    {4.815, 0.1583, -3.622},              // Fresh4
    {3.189, 3.687, -5.04},                // Fresh5
    {2.514, -0.3833, -3.78},              // FreshAgain
    {2.721, -3.205, -1.17},               // FreshSquared
    {20, 5.039, -16.68},                  // Smallness
    {0.1941, 0.3635, 0.09874},            // NearBest2
    {0.606, -0.1488, -0.1679},            // NearBest3
    {0.02087, -0.06553, 0.04646},         // InCover
    {-0.32, 1.636, 0.03221},              // Fresh2InCover
    {-0.03196, 0.00939, -0.03308},        // BesideCover
    {0.1085, 0.1413, -0.2108},            // DeadEnds
    {-4.139, 2.401, 1.102},               // Fresh2Beside
    {0.07938, -0.002136, -0.03253},       // EarlyLattice
    {0.1519, 0.1319, -0.143},             // LateLattice
    {-0.8684, 1.35, -0.427},              // Crowding
    {1.661, -0.4266, -1.263},             // Diagonals
    {-0.004279, 0.0344, -0.03332},        // OnRim
    {0.2876, -0.05875, -0.3046},          // ShutSides
    {-2.876, 1.34, 0.6391},               // EitherWay
    {0, 0, 0},                            // BesideFresh
    {0, 0, 0},                            // BesideWounded
    {0, 0, 0},                            // Clears
}}};

inline constexpr Doctrine seaBattleDoctrine{false, {{
    {0.6589, -0.02332, -0.01648},         // Wounded
    {0, 0, 0},                            // WoundedAgain
    {-0.5024, -0.3085, -0.2206},          // WoundedSquared
    {-0.07754, 0.5024, -0.1261},          // Sinks
    {0, 0, 0},                            // CouldSink
    {-0.2374, 0.4387, -0.1561},           // Fresh1
    {0.08344, -0.2889, 0.01157},          // Fresh2
    {0.594, 0.2613, -0.03528},            // Fresh3
    {0.09645, -0.8756, 1.01},             // Fresh4
    {0, 0, 0},                            // Fresh5
    {0, 0, 0},                            // FreshAgain
    {0.01015, 0.2857, -0.28},             // FreshSquared
    {0.6213, 0.4932, -0.2783},            // Smallness
    {0.01773, 0.0824, -0.03745},          // NearBest2
    {0.006158, -0.08142, -0.02692},       // NearBest3
    {0.009593, 0.009269, -0.0167},        // InCover
    {-0.2096, 0.09971, 0.02375},          // Fresh2InCover
    {0.01394, 0.03165, -0.01441},         // BesideCover
    {-0.02654, -0.01206, 0.005655},       // DeadEnds
    {1.083, -0.3621, 0.4014},             // Fresh2Beside
    {-0.05765, -0.1087, 0.08502},         // EarlyLattice
    {0.1506, -0.05781, -0.275},           // LateLattice
    {0.01266, 0.1692, -0.06451},          // Crowding
    {0.06947, 0.409, -0.3081},            // Diagonals
    {-0.01918, -0.002631, 0.008752},      // OnRim
    {-0.03755, 0.03805, 0.008115},        // ShutSides
    {0.01108, 0.09355, 0.06342},          // EitherWay
    {-0.4796, -0.01186, -0.03475},        // BesideFresh
    {-0.3693, -0.03568, -0.05088},        // BesideWounded
    {-0.3669, 0.2767, 0.07534},           // Clears
}}};

inline constexpr Doctrine suddenDeathDoctrine{true, {{
    {0, 0, 0},                            // Wounded
    {0, 0, 0},                            // WoundedAgain
    {0, 0, 0},                            // WoundedSquared
    {0, 0, 0},                            // Sinks
    {0, 0, 0},                            // CouldSink
    {0, 0, 0},                            // Fresh1
    {4.552, 2.186, 1.489},                // Fresh2
    {0.3592, -1.262, 0.9689},             // Fresh3
    {-0.2683, 3.18, -2.635},              // Fresh4
    {0.04241, 1.57, -1.224},              // Fresh5
    {0, 0, 0},                            // FreshAgain
    {0.7028, -1.79, -1.433},              // FreshSquared
    {15.51, 4.25, -4.486},                // Smallness
    {0.2077, 0.1256, 0.1161},             // NearBest2
    {0.3114, 0.1088, -0.1136},            // NearBest3
    {0.1586, -0.000475, -0.1819},         // InCover
    {1.352, -2.858, 2.112},               // Fresh2InCover
    {0.09971, -0.1358, -0.02367},         // BesideCover
    {-0.00584, -0.01431, 0.05602},        // DeadEnds
    {-6.45, 4.659, 6.834},                // Fresh2Beside
    {-0.01107, -0.03824, -0.366},         // EarlyLattice
    {0.2122, -0.07879, -0.1044},          // LateLattice
    {-1.112, -0.4859, 1.294},             // Crowding
    {0.3944, -0.5558, -0.2417},           // Diagonals
    {0.05348, -0.05597, -0.02057},        // OnRim
    {-0.1179, 0.1239, 0.2549},            // ShutSides
    {-0.7009, 0.6981, 0.08956},           // EitherWay
    {0, 0, 0},                            // BesideFresh
    {0, 0, 0},                            // BesideWounded
    {0, 0, 0},                            // Clears
}}};
// clang-format on

}  // namespace battleship
