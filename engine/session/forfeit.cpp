#include "engine/session/forfeit.hpp"

#include "engine/text/unicode.hpp"

namespace battleship {

Phrase describe(const Forfeit& forfeit) {
    using Cause = Forfeit::Cause;
    const std::string asked = inQuotes(forfeit.asked);
    const std::string& detail = forfeit.detail;
    switch (forfeit.cause) {
        case Cause::NotStarted: return phrase("it could not be started: {cause}", detail);
        case Cause::Died:
            return phrase("it died before answering the line {line}: {cause}", asked, detail);
        case Cause::TooSlow:
            return phrase(
                "it took over {seconds} s to answer the line {line}, as if its output were not "
                "flushed",
                botsTimeLimit.count(), asked);
        case Cause::Flooded:
            return phrase(
                "it flooded its output, from {text} on, where {line} wants one short line; notes "
                "go to standard error",
                inQuotes(detail), asked);
        case Cause::OutOfStep:
            return phrase("it answered {reply} to {line}, and not ok", inQuotes(detail), asked);
        case Cause::IllegalFleet: return phrase("it placed an illegal fleet: {cause}", detail);
        case Cause::IllegalMove: return phrase("it made an illegal move: {cause}", detail);
    }
    return {};
}

}  // namespace battleship
