#include "game/present/wording/shot_words.hpp"

#include <vector>

#include "engine/text/unicode.hpp"
#include "game/language/translation.hpp"

namespace battleship {

std::string shotsAndHits(int shots, int hits) {
    return trPlural("{count} shot", "{count} shots", shots) + ", " +
           trPlural("{count} hit", "{count} hits", hits);
}

Phrase shipInSentence(const std::string& name) {
    return fromConfig(lowerCase(name));
}

std::string outcomeName(const Shot& shot) {
    if (shot.sunk) return tr("{ship} sunk", trConfig(shot.sunk->name));
    return shot.struck() ? tr("Hit") : tr("Miss");
}

std::string outcomeOf(const Answer& answer, Notation notation) {
    if (answer.echo) return *answer.echo == Echo::Contact ? tr("Contact") : tr("All clear");
    const std::vector<Shot>& shots = answer.shots;
    if (shots.size() == 1) return outcomeName(shots.front());
    std::vector<std::string> sinkings;
    std::vector<std::string> hits;
    for (const Shot& shot : shots) {
        if (shot.sunk) sinkings.push_back(outcomeName(shot));
        if (shot.struck()) hits.push_back(cellName(shot.cell, notation));
    }
    if (hits.empty()) return trPlural("{count} miss", "{count} misses", shots.size());
    if (sinkings.empty()) return tr("Hit at {cells}", joined(hits, ", "));
    return tr("{sinkings}; hit at {cells}", joined(sinkings, "; "), joined(hits, ", "));
}

}  // namespace battleship
