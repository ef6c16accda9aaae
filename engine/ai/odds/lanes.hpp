#pragma once

#include <array>
#include <cstdint>

namespace battleship {

/// Whole numbers that are worked on side by side, which a compiler turns into vector instructions.
/// They wrap round, so only a final result need fit.
template <typename Number>
struct alignas(16) Lanes {
    static constexpr int count = 32;

    Lanes() = default;
    explicit Lanes(Number each) { lanes.fill(each); }

    /// `valueOf` is given each lane's index.
    template <typename ValueOf>
    static Lanes of(const ValueOf& valueOf) {
        Lanes result;
        for (int lane = 0; lane < count; ++lane)
            result.lanes[lane] = static_cast<Number>(valueOf(lane));
        return result;
    }

    std::uint32_t operator[](int lane) const { return lanes[lane]; }
    std::uint32_t sum() const {
        std::uint32_t total = 0;
        for (const Number number : lanes) total += number;
        return total;
    }

    friend Lanes operator+(const Lanes& a, const Lanes& b) {
        return of([&](int lane) { return a[lane] + b[lane]; });
    }
    friend Lanes operator-(const Lanes& a, const Lanes& b) {
        return of([&](int lane) { return a[lane] - b[lane]; });
    }
    friend Lanes operator*(const Lanes& a, const Lanes& b) {
        return of([&](int lane) { return a[lane] * b[lane]; });
    }
    Lanes operator-() const { return Lanes{} - *this; }
    Lanes& operator+=(const Lanes& other) { return *this = *this + other; }

    std::array<Number, count> lanes{};
};

}  // namespace battleship
