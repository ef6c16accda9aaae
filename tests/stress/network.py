"""Plays the real program against itself across network namespaces, and breaks what it can.

tests/stress/run starts it inside a namespace of its own, so nothing here can reach another network.
"""

import asyncio
import collections
import contextlib
import itertools
import json
import random
import re
import shutil
import sys
import tempfile
import time
from pathlib import Path

from network_lab import Broker, Lab

RULE_SETS = ["pacific", "classic", "salvo", "sea-battle", "task-force", "sudden-death"]
PROMPT = re.compile(r"(coordinate:|\(Y/N\)) $")


class Side:
    """One player's files, and a terminal game that is started again until its match is verified."""

    def __init__(self, program, host, folder, seed):
        self.program, self.host, self.folder = program, host, folder
        self.random = random.Random(seed)
        self.process = None
        self.invitation = None
        self.said = ""
        self.snapshots = []
        self.before_firing = None
        self.pace = 0.02

    def files(self, shelf):
        return sorted((self.folder / "battleship" / shelf).glob("*.json"))

    def record(self, shelf):
        """The latest there. A save may be renamed or deleted as it is being read."""
        with contextlib.suppress(FileNotFoundError, IndexError):
            return json.loads(self.files(shelf)[-1].read_text())

    def has_both_fleets(self):
        replay = self.record("replays")
        return replay is not None and replay["blue"]["fleet"] and replay["red"]["fleet"]

    async def start(self, *arguments):
        self.process = await self.host.start(
            "env", f"XDG_DATA_HOME={self.folder}", f"XDG_CONFIG_HOME={self.folder}/config",
            self.program, *arguments, stdin=asyncio.subprocess.PIPE,
            stdout=asyncio.subprocess.PIPE, stderr=asyncio.subprocess.STDOUT)

    async def answer(self, prompt):
        if "Let them in" in prompt:
            return "y"
        if "(Y/N)" in prompt:
            return "n"
        if "fire at" not in prompt:
            return "random"
        if self.before_firing:
            await self.before_firing()
        await asyncio.sleep(self.random.uniform(0, 2 * self.pace))
        cell = self.random.choice("ABCDEFGHIJ") + str(self.random.randint(1, 10))
        weapon = self.random.choice(["sonar", "straddle", "air-strike", "broadside"])
        return f"{weapon} {cell}" if self.random.random() < 0.15 else cell

    async def play(self, *arguments, typed=""):
        """One run of the game. Every prompt is answered, and a refused answer is simply redrawn."""
        await self.start("text", *arguments)
        self.process.stdin.write(typed.encode())
        self.said = ""
        while output := await self.process.stdout.read(65536):
            self.said = self.said[-20000:] + output.decode()
            if found := re.search(r"^Invitation: (\S+)\n", output.decode(), re.MULTILINE):
                self.invitation = found[1]
            # News of the link may follow a prompt that is still waiting for its answer.
            for line in output.decode().split("\n"):
                if PROMPT.search(line):
                    self.process.stdin.write((await self.answer(line) + "\n").encode())
        status = await self.process.wait()
        with contextlib.suppress(BrokenPipeError):
            await self.process.stdin.wait_closed()
        if status not in (0, 1, -9):
            raise AssertionError(f"exit status {status}: {self.said[-2000:]}")
        if "the other game sent" in self.said:
            raise AssertionError(f"an honest game was blamed: {self.said[-2000:]}")
        if saved := self.record("saves"):
            self.snapshots.append(saved)

    async def play_to_the_end(self, first_arguments, other):
        while not (self.has_both_fleets() and (not self.files("saves") or other.has_both_fleets())):
            await self.play(*(["--resume"] if self.files("saves") else await first_arguments()))
            await asyncio.sleep(self.random.uniform(0, 1))

    def kill(self):
        with contextlib.suppress(ProcessLookupError):
            if self.process and self.process.returncode is None:
                self.process.kill()
                return True
        return False

    async def is_verified(self):
        """By its last words or, if it was killed before them, by the slower review."""
        if "\nVerified\n" in self.said:
            return True
        await self.start("review", self.files("replays")[-1], "--json")
        return json.loads((await self.process.communicate())[0])["verified"]


async def check_outcome(sides):
    """Both verified, with one log, in which all that either side ever saved still stands."""
    logs = [side.record("replays")["log"] for side in sides]
    assert logs[0] == logs[1], "the logs differ"
    for side in sides:
        assert len(side.files("replays")) == 1 and await side.is_verified(), "not verified"
        for saved in side.snapshots:
            moves = len(saved["log"])
            assert saved["log"] == logs[0][:moves], "a saved move was lost"
            if "unanswered" in saved:
                assert saved["unanswered"].items() <= logs[0][moves].items(), "an order was changed"
    return len(logs[0])


async def play_match(host, guest, hosting):
    async def as_host():
        return hosting

    async def as_guest():
        while not host.invitation:
            await asyncio.sleep(0.05)
        return ["--join", host.invitation]

    await asyncio.gather(host.play_to_the_end(as_host, guest),
                         guest.play_to_the_end(as_guest, host))


async def do_harm(chance, sides, broker, tally):
    """Until it is cancelled."""
    while True:
        await asyncio.sleep(chance.expovariate(1 / 2.5))
        side = chance.choice(sides)
        harm = chance.choice(["kill", "kill", "cut", "reset", "broker"])
        if harm == "kill":
            tally["kills of a side"] += side.kill()
        elif harm == "broker" and broker:
            await broker.restart(after=chance.uniform(0, 3))
            tally["kills of the broker"] += 1
        elif harm != "broker":
            await side.host.sever(chance.uniform(0.3, 8), silently=harm == "cut")
            tally["silent cuts" if harm == "cut" else "cuts with a reset"] += 1
        await asyncio.sleep(1)


async def check_faults(program, lab, folder, matches=200, lanes=20):
    tally = collections.Counter()
    seeds = iter(range(matches))

    async def lane():
        hosts = [await lab.add_host() for _ in range(3)]
        broker = await Broker.start(hosts[2], folder)
        for seed in seeds:
            chance = random.Random(seed)
            sides = [Side(program, hosts[n], folder / f"{seed}-{n}", chance.random())
                     for n in (0, 1)]
            for host in hosts:
                await host.lose_packets(chance.choice([0, 1, 3, 8]))
            link = ["--broker", hosts[2].address] if seed % 2 else ["--host", "47474"]
            harm = asyncio.create_task(do_harm(chance, sides, broker if seed % 2 else None, tally))
            rules = RULE_SETS[seed // 2 % len(RULE_SETS)]
            try:
                await asyncio.wait_for(play_match(*sides, [*link, "--rules", rules]), 1200)
            except (AssertionError, TimeoutError) as fault:
                last_words = [side.said[-600:] for side in sides]
                raise AssertionError(f"seed {seed}: {last_words}") from fault
            finally:
                harm.cancel()
                await asyncio.wait([harm])
            moves = await check_outcome(sides)
            saves = sum(len(side.files("saves")) for side in sides)
            tally.update({"matches verified": 1, "moves": moves, "saves left waiting": saves})

    await asyncio.gather(*(lane() for _ in range(lanes)))
    assert tally["matches verified"] == matches
    return ", ".join(f"{count} {what}" for what, count in sorted(tally.items()))


async def check_crowd(program, lab, folder, matches=100):
    hosts = [await lab.add_host() for _ in range(3)]
    await Broker.start(hosts[2], folder)
    pairs = [[Side(program, hosts[n], folder / f"{seed}-{n}", 2 * seed + n) for n in (0, 1)]
             for seed in range(matches)]
    in_battle = set()
    all_in_battle = asyncio.Event()
    for number, pair in enumerate(pairs):
        async def wait_for_the_rest(number=number):
            in_battle.add(number)
            if len(in_battle) == matches:
                all_in_battle.set()
            await all_in_battle.wait()
        for side in pair:
            side.before_firing = wait_for_the_rest
    await asyncio.gather(*(
        play_match(*pair, ["--broker", hosts[2].address, "--rules", rules])
        for pair, rules in zip(pairs, itertools.cycle(RULE_SETS))))
    moves = [await check_outcome(pair) for pair in pairs]
    restarts = sum(len(side.snapshots) for pair in pairs for side in pair)
    return f"{matches} matches verified, all at once; {sum(moves)} moves, {restarts} restarts"


async def battles_listed(program, host, folder):
    onlooker = Side(program, host, folder / "onlooker", 0)
    await onlooker.play(typed="join\n\n\nquit\n")
    return set(re.findall(r"^ +\d+\. (Kestrel: .*)$", onlooker.said, re.MULTILINE))


async def check_discovery(program, lab, folder):
    for families in ({4}, {6}, {4, 6}):
        hosts = [await lab.add_host(families) for _ in range(3)]
        await asyncio.sleep(1)
        host, guest = (Side(program, hosts[n], folder / f"{families}-{n}", n) for n in (0, 1))
        hosting = asyncio.create_task(
            host.play("--host", "47474", "--name", "Kestrel", "--rules", "salvo"))
        assert await battles_listed(program, hosts[2], folder) == {"Kestrel: Salvo"}, families

        async def check_it_is_silent():
            host.before_firing = guest.before_firing = None
            assert not await battles_listed(program, hosts[2], folder), "still announced"
        host.before_firing = guest.before_firing = check_it_is_silent
        await asyncio.gather(hosting, guest.play(typed="join\nOsprey\n1\n"))
        await check_outcome([host, guest])

    hosting = asyncio.create_task(
        host.play("--host", f"{hosts[0].address}:47474", "--name", "Kestrel"))
    assert not await battles_listed(program, hosts[2], folder), "announced with an address given"
    host.kill()
    await hosting
    return "listed and verified in IPv4, IPv6 and both; silent once seated or given an address"


async def main(program, names):
    checks = {"discovery": check_discovery, "faults": check_faults, "crowd": check_crowd}
    for name in names or checks:
        began = time.monotonic()
        folder = Path(tempfile.mkdtemp(prefix="battleship-network-"))
        async with Lab() as lab:
            result = await asyncio.wait_for(checks[name](program, lab, folder), 3600)
        shutil.rmtree(folder)
        print(f"{name}: {result} ({time.monotonic() - began:.0f} s)", flush=True)


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1], sys.argv[2:]))
