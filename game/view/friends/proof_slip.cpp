#include "game/view/friends/proof_slip.hpp"

#include "game/present/timing/easing.hpp"
#include "game/present/wording/proof_words.hpp"
#include "game/view/paint/materials.hpp"
#include "game/view/paint/paperwork.hpp"
#include "game/view/paint/text_fitting.hpp"

namespace battleship {

void drawProofSlip(Canvas& canvas, const Rect& slip, const Record& record, Notation notation,
                   std::string_view news, float age) {
    constexpr Colour greenInk = Colour::hex(0x17602F);
    drawPaper(canvas, slip);
    Rect words = slip.inset(theme::pad, 6);
    const Rect stamp = words.cutLeft(236, theme::pad).inset(0, 4);
    if (!news.empty())
        drawInside(canvas, news, words.cutBottom(0.45F * words.height),
                   theme::label.in(theme::inks[*record.setup.remoteSide()]));
    drawCentredParagraph(canvas, findingsInWords(record, notation), words,
                         theme::printed.sized(17));

    const float landed = easeOut(progress(age, 0.1F, 0.35F));
    const Canvas::Layer landing(canvas, landed, {0, -10 * (1 - landed)});
    drawStamp(canvas, proofStampOn(record), stamp,
              record.proof->isVerified() ? greenInk : theme::inks.red);
}

void ringLies(Canvas& canvas, const Proof& proof, const PerSide<BoardLayout>& boards) {
    for (const Side side : bothSides) {
        const Finding& finding = proof.findings[side];
        if (finding.move == 0 || finding.kind == Finding::Kind::ImpossibleAnswer) continue;
        const Rect cell = boards[side].areaOf(finding.cell);
        drawPencil(canvas, PencilMark::Ring, cell.inset(-0.6F * cell.width), theme::brightBrass);
    }
}

}  // namespace battleship
