#pragma once

#include <optional>
#include <stdexcept>
#include <string>

#include "game/present/layout/battle_layout.hpp"
#include "game/present/layout/board_layout.hpp"
#include "game/present/layout/screen_layout.hpp"
#include "game/present/storage/player_data.hpp"
#include "game/processes/bot_launcher.hpp"
#include "game/scenes/framework/game.hpp"
#include "tests/support/boards.hpp"
#include "tests/support/languages.hpp"
#include "tests/support/memory_network.hpp"
#include "tests/support/player_data.hpp"
#include "tests/support/recorders.hpp"
#include "tests/support/scratch_folder.hpp"
#include "tests/support/shipped.hpp"
#include "tests/support/text.hpp"

namespace battleship {

/// Plays the real scenes with no window, knowing only what they draw and what they sound.
class Player {
public:
    explicit Player(const Opening& opening = {}, Settings startingSettings = {},
                    Config startingConfig = shippedConfig(),
                    const std::filesystem::path& folder = {},
                    const std::shared_ptr<MemoryNetwork>& sharedNetwork = {})
        : network(sharedNetwork ? sharedNetwork : std::make_shared<MemoryNetwork>()),
          settings(std::move(startingSettings)),
          config(std::move(startingConfig)),
          data({.playerData = folder.empty() ? home.path() : folder}, config, warnings, {}),
          game(
              {config, files, settings, data, speaker, worker, analyst, notices, warnings, *network,
               [this](const std::string& text) { clipboard = text; }, [this] { return clipboard; },
               botLauncher(config.bots, [](std::string_view) {}), [this] { return today; }},
              opening) {
        wait();
    }

    /// The language belongs to the whole program, and must not pass on to the next test.
    ~Player() {
        if (!settings.language.empty()) useLanguage("", {});
    }

    void resize(const Viewport& window) {
        viewport = window;
        game.fit(window);
    }

    /// By default, long enough for a change of scene, and for a click not to count as a double one.
    void wait(float seconds = 0.5F) {
        constexpr float frame = 0.05F;
        for (int frames = static_cast<int>(seconds / frame); frames > 0; --frames) {
            if (meanwhile) {
                meanwhile();
                network->rest(Pause(50));
                game.pollMatch();
            }
            game.update(frame);
        }
    }
    /// Until no shot is in the air.
    void settle() {
        do {
            wait();
        } while (game.scene().title() == tr("Shots in the air"));
        wait(0.1F);
    }

    RecordingCanvas look() const {
        RecordingCanvas canvas(viewport);
        game.draw(canvas);
        return canvas;
    }
    bool at(const std::string& title) const { return game.title() == "Battleship - " + title; }
    /// Lines are joined, so a phrase may run over a line break.
    bool sees(const std::string& phrase) const {
        std::string all;
        for (const auto& word : look().words) all += word.name + ' ';
        return mentions(all, phrase);
    }
    /// Where the top scene shows the control with that id.
    Rect control(const std::string& id) const {
        if (const std::optional<Rect> area = findControl(id)) return *area;
        throw std::runtime_error("there is no control " + id + " in " + game.title());
    }

    bool offers(const std::string& id) const { return findControl(id).has_value(); }

    /// The topmost text that reads exactly so, or the topmost picture of that name.
    Vec2 find(const std::string& name) const {
        const RecordingCanvas canvas = look();
        for (const auto* marks : {&canvas.words, &canvas.pictures}) {
            const auto mark = std::find_if(marks->rbegin(), marks->rend(),
                                           [&](const auto& each) { return each.name == name; });
            if (mark != marks->rend()) return mark->area.centre();
        }
        throw std::runtime_error("\"" + name + "\" is not on the screen in " + game.title());
    }
    /// Where each of a side's ships is drawn afloat.
    std::vector<Rect> shipsAfloat(Side side) const {
        const std::string folder = side == Side::Blue ? "ships/blue/" : "ships/red/";
        std::vector<Rect> ships;
        for (const auto& picture : look().pictures) {
            if (picture.name.starts_with(folder) && picture.name.ends_with("-foam"))
                ships.push_back(picture.area);
        }
        return ships;
    }

    void send(Input::Kind kind, Vec2 point) { game.handle({.kind = kind, .at = point}); }
    void scroll(Vec2 point, int notches) {
        game.handle({.kind = Input::Kind::Wheel, .at = point, .wheel = notches});
    }
    void tap(Vec2 point) {
        for (const auto kind : {Input::Kind::Move, Input::Kind::Press, Input::Kind::Release})
            send(kind, point);
    }
    void click(Vec2 point) {
        tap(point);
        wait();
    }
    /// The id of a mode, or `tournament`, stands for the way from the menu to its choices.
    void click(const std::string& id) {
        const auto mode = modeWithId(id);
        click(control(mode || id == "tournament" ? "battle" : id).centre());
        if (mode == Mode::PlayerVsPlayer) choose("mode", 1, 4);
        if (mode == Mode::ComputerVsComputer) choose("mode", 2, 4);
        if (id == "tournament") choose("mode", 3, 4);
    }
    void clickEach(const std::string& ids) {
        for (const std::string& id : wordsOf(ids, " ")) click(id);
    }
    /// One of a selector's alternatives, counting from 0.
    void choose(const std::string& id, int index, int of) {
        click(control(id).column(index, of).centre());
    }
    void drag(Vec2 from, Vec2 to) {
        send(Input::Kind::Press, from);
        send(Input::Kind::Move, to);
        send(Input::Kind::Release, to);
        wait();
    }
    void press(Key key) {
        game.handle({.kind = Input::Kind::Key, .key = key});
        wait();
    }
    void type(const std::string& text) {
        for (const char character : text) {
            if (character == ' ') game.handle({.kind = Input::Kind::Key, .key = Key::Space});
            game.handle(
                {.kind = Input::Kind::Character, .character = static_cast<char32_t>(character)});
        }
        wait();
    }

    /// Until the analyst has done all that it has been asked.
    void waitForAnalyst() {
        analyst.submit([] {}).wait();
        wait();
    }

    /// Gives the fleet as it was handed in.
    Fleet confirmFleet() {
        click("confirm");
        if (at("Deployment")) throw std::runtime_error("the fleet was not accepted");
        return settings.lastFleet;
    }

    void deployAtRandom() {
        click("shuffle");
        click("confirm");
        settle();
    }
    /// Fires along the rows until the match is over.
    void fightToTheEnd() {
        fireAt(CellSet::wholeOf(grid).cells());
        wait(2.5F);
    }

    /// The first of the saves in its own home, as it is on disk.
    Record savedMatch() const { return recordsIn(home.path() / "saves").at(0); }

    /// Takes the layout of the match last saved, and says where the enemy is.
    std::vector<Cell> peekAtEnemy() {
        const Record record = data.matches.savedMatches(1).value().at(0).record;
        grid = record.setup.rules->grid;
        armed = record.setup.rules->hasWeapons();
        onMission = record.setup.isMission();
        const CellSet open = record.refereeNow().seenBy(Side::Blue).open();
        return (cellsUnder(record.fleets.red) & open).cells();
    }
    void fireAt(const std::vector<Cell>& cells) {
        for (const Cell cell : cells) {
            if (game.scene().title() != tr("Your turn")) break;
            tap(waters(Side::Red).areaOf(cell).centre());
            settle();
        }
    }
    /// And waits for all that it earned to be shown.
    void winByPeeking() {
        fireAt(peekAtEnemy());
        wait(5);
    }

    layout::Battle battleLayout() const { return {viewport.bounds(), armed, onMission}; }
    BoardLayout waters(Side owner) const { return {grid, battleLayout().frame.boards()[owner]}; }
    Vec2 target(const std::string& cell, Side owner = Side::Red) const {
        return waters(owner).areaOf(cellAt(cell)).centre();
    }
    Vec2 berth(const std::string& cell) const {
        return BoardLayout(grid, layout::Deployment(viewport.bounds()).board)
            .areaOf(cellAt(cell))
            .centre();
    }

    std::shared_ptr<MemoryNetwork> network;
    /// Called at every frame that it waits, for whoever is on another machine.
    std::function<void()> meanwhile;
    Settings settings;
    Config config;
    ScratchFolder home;
    FleetFiles files{config, builtFolders(home.path() / "config")};
    RecordingSpeaker speaker;
    Worker worker{Worker::Pace::Immediate};
    /// In the background, since most tests have no use for its answers and should not wait for
    /// them.
    Worker analyst{Worker::Pace::Background};
    Notices notices;
    Warnings warnings{[this](const std::string& warning) { notices.post(warning); }};
    PlayerData data;
    std::string clipboard;
    Day today = std::chrono::year(2026) / 9 / 30;
    Game game;
    /// The smallest window, which is the shape of the stage.
    Viewport viewport{960, 600};
    /// What it expects of the rules.
    Grid grid;
    bool armed = false;
    bool onMission = false;

private:
    std::optional<Rect> findControl(const std::string& id) const {
        for (const auto& widget : game.scene().controls().widgets()) {
            if (widget->id == id && widget->shown()) return widget->area();
        }
        return std::nullopt;
    }
};

}  // namespace battleship
