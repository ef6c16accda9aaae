"""Test hosts, each a network namespace, on a bridge in the namespace that this is run in."""

import asyncio
import contextlib
import os
import socket


async def run(*command, text=""):
    process = await asyncio.create_subprocess_exec(*command, stdin=asyncio.subprocess.PIPE)
    await process.communicate(text.encode())
    assert process.returncode == 0, command


class Host:
    def __init__(self, lab, holder, number):
        self.lab = lab
        self.enter = ["nsenter", f"--target={holder.pid}", "--net"]
        self.address = f"10.74.0.{number}"

    async def start(self, *command, **pipes):
        return await self.lab.start(*self.enter, *command, **pipes)

    async def filter(self, chain, *rules):
        script = f"flush chain inet lab {chain}\n"
        script += "".join(f"add rule inet lab {chain} {rule}\n" for rule in rules)
        await run(*self.enter, "nft", "-f", "-", text=script)

    async def lose_packets(self, percent):
        await self.filter("loss", *([f"numgen random mod 100 < {percent} drop"] if percent else []))

    async def sever(self, seconds, silently):
        try:
            reset = "meta l4proto tcp reject with tcp reset"
            await self.filter("cut_in", "drop" if silently else reset)
            await self.filter("cut_out", *(["drop"] if silently else []))
            await asyncio.sleep(seconds)
        finally:
            await self.filter("cut_in")
            await self.filter("cut_out")


class Broker:
    @classmethod
    async def start(cls, host, folder):
        broker = cls()
        broker.host = host
        broker.config = folder / f"{host.address}.conf"
        broker.config.write_text(
            f"listener 1883 {host.address}\nallow_anonymous true\nuser root\nlog_dest none\n")
        await broker.launch()
        await asyncio.sleep(1)
        return broker

    async def launch(self):
        self.process = await self.host.start(
            "mosquitto", "-c", self.config, stderr=asyncio.subprocess.DEVNULL)

    async def restart(self, after):
        try:
            self.process.kill()
            await asyncio.sleep(after)
        finally:
            await self.process.wait()
            await self.launch()


class Lab:
    """Ends every process that it has started, and with them their namespaces."""

    TABLE = """table inet lab {
        chain loss { type filter hook input priority 0; }
        chain cut_in { type filter hook input priority 1; }
        chain cut_out { type filter hook output priority 0; }
    }"""
    hosts_made = 0

    async def __aenter__(self):
        others = [name for _, name in socket.if_nameindex()
                  if name != "lo" and not name.startswith("lab")]
        assert not others, "start this through tests/stress/run, in a namespace of its own"
        self.processes = []
        await run("ip", "link", "add", "name", "lab", "up", "type", "bridge", "mcast_snooping", "0")
        return self

    async def __aexit__(self, *_):
        for process in self.processes:
            with contextlib.suppress(ProcessLookupError):
                process.kill()
            await process.wait()
        await run("ip", "link", "delete", "lab")

    async def start(self, *command, **pipes):
        self.processes.append(await asyncio.create_subprocess_exec(*command, **pipes))
        return self.processes[-1]

    async def add_host(self, families=(4,)):
        Lab.hosts_made += 1
        number = Lab.hosts_made
        holder = await self.start("unshare", "--net", "sleep", "infinity")
        while os.readlink(f"/proc/{holder.pid}/ns/net") == os.readlink("/proc/self/ns/net"):
            await asyncio.sleep(0.01)
        host = Host(self, holder, number)
        await run("ip", "link", "add", "name", f"lab{number}", "master", "lab", "up",
                  "type", "veth", "peer", "name", "eth0", "netns", str(holder.pid))
        await run(*host.enter, "sh", "-ec", f"""
            echo {int(6 not in families)} >/proc/sys/net/ipv6/conf/eth0/disable_ipv6
            echo 0 >/proc/sys/net/ipv6/conf/eth0/accept_dad
            ip link set lo up
            ip link set eth0 up
            {f"ip address add {host.address}/24 dev eth0" if 4 in families else ""}""")
        await run(*host.enter, "nft", "-f", "-", text=self.TABLE)
        return host
