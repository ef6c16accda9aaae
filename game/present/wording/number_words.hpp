#pragma once

#include <string>

namespace battleship {

/// "18%", spaced as the language likes.
std::string inPercent(long whole);
/// The same for a chance, with "<1%" and ">99%" for what is neither impossible nor certain.
std::string percentage(double chance);
/// "1.5", with the language's decimal mark.
std::string inTenths(double number);
/// "+1.5", "-0.2", or "0.0".
std::string signedTenths(double number);
/// "633,749", "30.1 billion", or "about 2 quadrillion" for an estimate.
std::string fleetCount(double fleets, bool exact);

}  // namespace battleship
