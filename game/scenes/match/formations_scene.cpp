#include <filesystem>
#include <utility>
#include <vector>

#include "engine/io/files/safe_write.hpp"
#include "engine/io/system.hpp"
#include "engine/session/viewpoint.hpp"
#include "game/present/deployment/formation.hpp"
#include "game/present/storage/store_files.hpp"
#include "game/scenes/framework/dialogs.hpp"
#include "game/scenes/framework/paged_cards_scene.hpp"
#include "game/scenes/screens.hpp"
#include "game/view/menus/formation_card.hpp"
#include "game/view/paint/chrome.hpp"

namespace battleship {
namespace {

namespace fs = std::filesystem;

class FormationsScene final : public PagedCardsScene {
public:
    FormationsScene(Context& context, const Setup& setup, const FleetDraft& draft,
                    DeploymentActions actions)
        : PagedCardsScene(context, FormationCard::size),
          setup_(setup),
          side_(draft.side()),
          draftedFleet_(draft.complete() ? draft.fleet() : Fleet()),
          actions_(std::move(actions)),
          builtIn_(builtInFormations(setup_.rules, side_, setup_.fleetSeed(side_))) {}

    std::string title() const override { return tr("Formations"); }
    Mood mood() const override { return {.match = &setup_}; }

    void draw(Canvas& canvas) const override {
        drawPage(
            canvas, page_, title(),
            Viewpoint(setup_).isShared()
                ? tr("Pick one to deploy in it. The other player can see those that are saved.")
                : tr("Pick one to deploy in it. You can still move ships afterwards."));
        controls_.draw(canvas);
    }

private:
    void layOut() override {
        PagedCardsScene::layOut();
        const Rect row = layout::centred({page_.back.right(), page_.back.y,
                                          page_.pager.x - page_.back.right(), page_.back.height},
                                         {720, page_.back.height})
                             .inset(theme::pad, 0);
        const auto hasFleet = [this] { return !draftedFleet_.empty(); };
        addButton("save-formation", row.column(0, 3, theme::gap), {tr("Save this fleet"), "star"},
                  [this] {
                      open(saveFormationScene(context_, setup_.rules, side_, draftedFleet_,
                                              [this](const std::string& /*name*/) { reread(); }));
                  })
            .enabledWhen(hasFleet)
            .withTip(tr("Keep the fleet on your chart, once every ship is placed"));
        addButton("import", row.column(1, 3, theme::gap), {tr("Import a file"), "import"}, [this] {
            open(fileScene(context_, FilePurpose::Import, "", [this](const fs::path& file) {
                actions_.importFile(file);
                back();
                return true;
            }));
        }).withTip(tr("Deploy from a placement file"));
        addButton("export", row.column(2, 3, theme::gap), {tr("Export a file"), "export"},
                  [this] {
                      open(fileScene(context_, FilePurpose::Export, exportName(),
                                     [this](const fs::path& file) { return exportTo(file); }));
                  })
            .enabledWhen(hasFleet)
            .withTip(tr("Save this fleet as a placement file"));
    }

    /// The player's own come first.
    std::vector<Entry> readPage(Pages& pages) override {
        const auto listed = context_.data.formations.list();
        if (!listed) context_.warnings.tellOnce(listed.error());
        std::vector<SavedFormation> saved = listed.value_or(std::vector<SavedFormation>());
        std::erase_if(saved, [&](const SavedFormation& formation) {
            return context_.files.isStartingFile(formation.file, setup_, opponent(side_));
        });
        pages.setItemCount(saved.size() + builtIn_.size());
        std::vector<Entry> entries;
        for (std::size_t item = pages.first(); item < pages.end(); ++item) {
            entries.push_back(
                entryFor(item < saved.size()
                             ? openFormation(saved[item], context_.files, setup_.rules, side_)
                             : builtIn_[item - saved.size()]));
        }
        return entries;
    }

    Entry entryFor(const Formation& formation) {
        const FormationCard card(formation, side_);
        Entry entry{[card](Canvas& canvas, const Rect& sheet) { card.print(canvas, sheet); },
                    [this, formation] { choose(formation); }};
        if (!formation.file.empty())
            entry.offerToDelete = [this, formation] { offerToDelete(formation); };
        return entry;
    }

    void choose(const Formation& formation) {
        if (formation.fit == Formation::Fit::Fits) {
            actions_.adopt(formation.fleet, formation.name);
            back();
            return;
        }
        context_.speaker.play(Sound::Refusal, 0);
        showFaults(
            context_, tr("That fleet cannot sail"),
            formation.fit == Formation::Fit::Faulty
                ? tr("Mend {file} and retry, or deploy another way.", nameOf(formation.file))
                : tr("{name} does not fit this match, and is kept for another.", formation.name),
            faultsByLine(formation.faults), [this] { reread(); });
    }

    void offerToDelete(const Formation& formation) {
        confirm(context_, tr("Delete this formation?"),
                tr("{name} cannot be brought back.", formation.name), tr("Delete"),
                [this, file = formation.file] {
                    if (const auto removed = removeFile(file); !removed)
                        context_.notices.post(sentence(removed.error()));
                    reread();
                });
    }

    std::string exportName() const {
        const Rules& rules = *setup_.rules;
        return rules.placementFile.empty() || side_ == Side::Red ? rules.id + "-fleet.csv"
                                                                 : rules.placementFile;
    }

    bool exportTo(const fs::path& file) {
        const auto saved = writeSafely(file, placementText(draftedFleet_));
        context_.notices.post(saved ? tr("Saved as {file}", nameOf(file)) : tr(saved.error()));
        reread();
        return saved.has_value();
    }

    Setup setup_;
    Side side_;
    /// Empty unless every ship is placed.
    Fleet draftedFleet_;
    DeploymentActions actions_;
    std::vector<Formation> builtIn_;
};

}  // namespace

std::unique_ptr<Scene> formationsScene(Context& context, const Setup& setup,
                                       const FleetDraft& draft, DeploymentActions actions) {
    return std::make_unique<FormationsScene>(context, setup, draft, std::move(actions));
}

}  // namespace battleship
