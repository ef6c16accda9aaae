#include "game/terminal/order_prompt.hpp"

#include "engine/ai/odds/odds.hpp"
#include "engine/bots/typed_order.hpp"
#include "engine/text/plain_characters.hpp"
#include "game/language/translation.hpp"
#include "game/terminal/text_arsenal.hpp"
#include "game/terminal/typed_cell.hpp"
#include "game/terminal/typed_words.hpp"

namespace battleship {
namespace {

class OrderPrompt {
public:
    OrderPrompt(Console& console, Session& session, MatchKeeper& keeper, Narrator& narrator)
        : console_(console), session_(session), keeper_(keeper), narrator_(narrator) {}

    void run() {
        const std::string prompt =
            tr("{side} fire at a coordinate:", console_.inked(inkOf(side_), callSign(side_)));
        tellSupply(console_, referee_);
        if (isSalvo())
            console_.say(trPlural("{side} salvo: {count} shot to aim.",
                                  "{side} salvo: {count} shots to aim.", referee_.shotsDue(),
                                  callSign(side_)));
        while (seat_.leftToAim(referee_) > 0) {
            const std::string answer = console_.ask(prompt, help());
            if (obey(englishWord(answer))) continue;
            const std::string order =
                inEnglishOrder(withPlainCharacters(answer), referee_.rules().weapons[side_]);
            if (const auto use = readTypedOrder(order, referee_.rules(), side_)) {
                if (useWeapon(*use)) return;
            } else {
                aimAt(answer);
            }
        }
        seat_.fire();
    }

private:
    bool allowsHints() const { return !session_.setup().remoteSide(); }
    bool isSalvo() const { return referee_.rules().turn == TurnRule::Salvo; }

    std::string help() const {
        std::string help =
            cellHelp() + '\n' +
            (allowsHints()
                 ? tr("Type grids to see the grids again, or hint for the likeliest cell.")
                 : tr("Type grids to see the grids again."));
        if (isSalvo()) help += ' ' + tr("Type undo to take back the last cell of this salvo.");
        if (referee_.rules().hasWeapons())
            help += '\n' + tr("Type weapons to see what each does, and how to order it.");
        return help;
    }

    /// False if the word is no command.
    bool obey(const std::string& word) {
        if (word == "grids") {
            narrator_.showGrids();
        } else if (word == "weapons") {
            tellWeapons(console_, referee_);
        } else if (word == "hint" && !allowsHints()) {
            console_.say(tr("Hints are off against a friend on another machine."));
        } else if (word == "hint") {
            session_.noteHint(hintFor(referee_.seenBy(side_), referee_.allowance(), seat_.aimed()));
            keeper_.keep(session_.record());
            tellHint(console_, session_);
        } else if (word == "undo" && seat_.aimed().empty()) {
            console_.say(tr("A shot that has been fired cannot be taken back."));
        } else if (word == "undo") {
            console_.say(tr("{cell} is out of the salvo.", cellName(seat_.aimed().back())));
            seat_.unaim(seat_.aimed().back());
        } else {
            return false;
        }
        return true;
    }

    /// Says why not, if it is refused.
    bool useWeapon(const Fallible<WeaponUse>& typed) {
        const Fallible<> used = typed.and_then([&](const WeaponUse& use) {
            return seat_.use(use, referee_).map_error([](const Refusal& refusal) {
                return describe(refusal);
            });
        });
        if (!used) console_.say(sentence(used.error()));
        return used.has_value();
    }

    void aimAt(const std::string& answer) {
        if (const auto cell = readTypedCell(answer, referee_.rules().grid); !cell) {
            console_.say(cell.error());
        } else if (const Ruling aimed = seat_.aim(*cell, referee_); !aimed) {
            console_.say(sentence(describe(aimed.error())));
        } else if (seat_.leftToAim(referee_) > 0) {
            console_.say(tr("Aimed; {left} to go.", seat_.leftToAim(referee_)));
        }
    }

    Console& console_;
    Session& session_;
    MatchKeeper& keeper_;
    Narrator& narrator_;
    const Referee& referee_ = session_.referee();
    Side side_ = referee_.turn();
    PersonSeat& seat_ = *session_.person(side_);
};

}  // namespace

void askForOrder(Console& console, Session& session, MatchKeeper& keeper, Narrator& narrator) {
    OrderPrompt(console, session, keeper, narrator).run();
}

void tellHint(Console& console, const Session& session) {
    const std::optional<Hint>& hint = session.record().hint;
    if (!hint) return;
    console.say(
        tr("The likeliest cell is {cell}. This match will earn no rank.", cellName(hint->cell)));
    if (!hint->weapon) return;
    const Referee& referee = session.referee();
    console.say(
        tr("Better still: {order}",
           orderToType(referee.seenBy(referee.turn()).weaponOf(*hint->weapon), *hint->weapon)));
}

}  // namespace battleship
