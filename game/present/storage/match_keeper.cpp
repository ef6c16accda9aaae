#include "game/present/storage/match_keeper.hpp"

#include "engine/campaign/daily_hunt.hpp"
#include "engine/io/files/folder_lock.hpp"
#include "engine/io/files/safe_write.hpp"
#include "engine/session/session.hpp"
#include "engine/session/viewpoint.hpp"
#include "game/present/storage/store_files.hpp"
#include "game/present/wording/match_words.hpp"

namespace battleship {

namespace fs = std::filesystem;

bool deletingIsSurrender(const Record& record) {
    return record.setup.defeatCounts() && !record.log.empty() && !record.winner();
}

MatchKeeper::MatchKeeper(Folders folders, const Config& config, Warnings& warnings,
                         MatchStore& matches, PlayerProfile& profile, const Options& options)
    : folders_(std::move(folders)),
      config_(config),
      warnings_(warnings),
      matches_(matches),
      profile_(profile),
      secret_(options.secret),
      recordRequest_(options.recordTo) {}

void MatchKeeper::tidyUp() {
    for (const fs::path& folder :
         {folders_.playerData, folders_.saves(), folders_.replays(), folders_.formations(),
          folders_.tournament(), profile_.pendingFolder()})
        clearStaleTemporaries(folder);
    const FolderLock oneGameAtATime(folders_.playerData);
    profile_.catchUp(matches_);
}

/// A chosen seed must give the same fleets every time, and a daily hunt the same to everyone.
void MatchKeeper::givePrivateSeeds(Setup& setup) const {
    if (!secret_ || setup.seedChosen || setup.hunt) return;
    for (const Side side : bothSides)
        setup.seats[side].privateSeed =
            deriveSeed(*secret_ + setup.seed, Stream::Shuffle, static_cast<Seed>(side));
}

Record MatchKeeper::begin(Setup setup) {
    leave();
    current_ = OpenMatch{matches_.newSave()};
    if (const auto student = studentIn(setup)) {
        Habits& habits = setup.seats[*student].habits;
        habits = profile_.habits();
        // A record may be passed around, and has no need to name other matches.
        for (Encounter& encounter : habits.encounters) encounter.id.clear();
    }
    givePrivateSeeds(setup);
    return stampedAsNew(Record::of(setup));
}

Record MatchKeeper::beginAtSitting(Record record) {
    const bool isRematch = current_ && record.proof.value().match.number > 1;
    const fs::path save = isRematch ? current_->save : matches_.newSave();
    leave();
    current_ = OpenMatch{save};
    return stampedAsNew(std::move(record));
}

Fallible<Record> MatchKeeper::takeUpHunt(Day day, Day today) {
    if (const auto saved = matches_.saveOfHunt(day)) return resume(*saved);
    Setup setup = dailyHunt(day);
    setup.hunt->par = parOf(setup);
    setup.hunt->practice = day != today || profile_.service().hunts.on(day) != nullptr;
    if (day > today) profile_.forfeitHunt(day);
    return begin(setup);
}

Fallible<Record> MatchKeeper::resume(const SavedMatch& listed) {
    leave();
    for (const Side side : bothSides) {
        const std::optional<Level>& level = listed.record.setup.seats[side].computer;
        if (!level) continue;
        if (const auto ready = config_.checkCanPlay(*level); !ready)
            return tl::unexpected(ready.error());
    }
    auto claimed = claim(listed);
    if (!claimed) return tl::unexpected(claimed.error());
    auto& [match, claim] = *claimed;
    current_ = OpenMatch{matches_.bringToFront(match.file), std::move(claim), true};
    givePrivateSeeds(match.record.setup);
    return match.record;
}

Fallible<Record> MatchKeeper::resumeNumber(int number) {
    const auto saves = matches_.savedMatches(number);
    if (!saves) return tl::unexpected(saves.error());
    if (saves->empty()) return failure("there is no saved match to resume");
    if (std::ssize(*saves) < number)
        return failure("there is no saved match {number}; the last is number {last}", number,
                       saves->size());
    return resume(saves->back());
}

void MatchKeeper::keep(const Record& record) {
    const bool finished = record.isOver() && !record.sitting;
    const bool unrecorded = finished && recordRequest_ && !recordRequest_->write(record, warnings_);
    if (Viewpoint(record.setup).isSpectator()) {
        if (unrecorded) matches_.keepReplay(record);
        return;
    }
    OpenMatch& match = current_.value();
    if (finished) {
        match.stored = finish(record, match.save);
        return;
    }
    if (!match.claim) match.claim = claimNamed(folders_, fileStemOf(record));
    match.stored = matches_.write(match.save, record);
    if (match.stored) match.save = matches_.bringToFront(match.save);
    if (record.isOver()) match.stored = keepNetworkReplay(record) && match.stored;
}

bool MatchKeeper::keepNetworkReplay(Record record) {
    record.sitting.reset();
    if (recordRequest_) recordRequest_->write(record, warnings_);
    return matches_.keepReplay(record);
}

void MatchKeeper::dropSave() {
    if (!current_) return;
    matches_.remove(current_->save);
    current_->stored = false;
}

void MatchKeeper::leave() {
    if (current_) warnings_.startAfresh();
    current_.reset();
}

/// The replay is what makes a match finished. Being killed before it is written loses the last
/// move, and being killed after it loses nothing.
bool MatchKeeper::finish(const Record& record, const fs::path& save) {
    makePrivateFolders(folders_.playerData);
    const FolderLock oneGameAtATime(folders_.playerData);
    profile_.catchUp(matches_);
    if (!matches_.hasReplayOf(record)) {
        profile_.expect(record);
        const bool kept = matches_.keepReplay(record);
        profile_.enter(record);
        if (!kept) return false;
    }
    matches_.remove(save);
    return true;
}

Fallible<> MatchKeeper::discard(const SavedMatch& listed) {
    const auto undeleted = failure("that match could not be deleted");
    if (!matches_.isSave(listed.file))
        return matches_.remove(listed.file) ? Fallible<>() : undeleted;
    auto claimed = claim(listed);
    if (!claimed) return tl::unexpected(claimed.error());

    const auto& [file, record] = claimed->match;
    if (deletingIsSurrender(record) != deletingIsSurrender(listed.record))
        return failure("that match has been played on since it was listed");
    if (deletingIsSurrender(record)) {
        Session session(record);
        session.person(*record.setup.challenger())->surrender();
        session.step();
        finish(session.record(), file);
    } else {
        matches_.remove(file);
    }
    return isAbsent(file) ? Fallible<>() : undeleted;
}

std::optional<fs::path> MatchKeeper::recordFile() const {
    if (!recordRequest_) return std::nullopt;
    return recordRequest_->nextFile();
}

Fallible<MatchKeeper::ClaimedSave> MatchKeeper::claim(const SavedMatch& listed) {
    auto claim = claimNamed(folders_, fileStemOf(listed.record));
    if (claim->heldElsewhere())
        return failure("the saved match {pairing} is open in another copy of the game",
                       pairingOf(listed.record.setup));
    // Its last player may have moved since it was listed, and its file may have a new name.
    std::vector<fs::path> files = matches_.list(MatchStore::Shelf::Unfinished);
    files.insert(files.begin(), listed.file);
    for (const fs::path& file : files) {
        auto record = matches_.open(file);
        if (!record || record->id != listed.record.id) continue;
        if (record->id.empty()) record->id = freshName();
        return ClaimedSave{{file, std::move(*record)}, std::move(claim)};
    }
    return failure("that match has been finished or deleted since it was listed");
}

}  // namespace battleship
