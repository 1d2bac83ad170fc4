"""A Tickworld bot that grows, scans and raids. Usage: python3 starter_bot.py URL ROUND TOKEN"""

import json
import sys
import time
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen

Json = dict[str, Any]
USEFUL = {"ore_income", "crystal_income", "supplies_income", "refining", "prospecting", "ore_storage", "turn_rate"}


class Bot:
    def __init__(self, url: str, round_id: str, token: str) -> None:
        self.base, self.token = f"{url.rstrip('/')}/api/v1/rounds/{round_id}", token
        self.rules = self.call("ruleset")

    def call(self, path: str, body: Json | None = None) -> Json:
        """Posts `body`, if there is one. A refusal comes back as an answer that has an "error"."""
        data = None if body is None else json.dumps(body).encode()
        headers = {"Authorization": f"Bearer {self.token}", "Content-Type": "application/json"}
        try:
            with urlopen(Request(f"{self.base}/{path}", data, headers)) as reply:
                return dict(json.load(reply))
        except HTTPError as error:
            if error.code in (429, 503):
                time.sleep(int(error.headers["Retry-After"]))
                return self.call(path, body)
            answer = dict(json.load(error))
            if error.code != 422 or answer["error"] == "no-programs":
                sys.exit(answer["message"])
            return answer

    def send(self, command: str, **fields: Any) -> bool:
        return "error" not in self.call("commands", {"type": command, **fields})

    def grow(self, state: Json) -> None:
        """Fills each idle queue with the cheapest thing that is of use, and looks for what is scarcest."""
        blueprints = self.rules["structures"] | self.rules["technologies"]
        for queue, command in ("construction", "build"), ("research", "research"):
            if any(order["queue"] == queue for order in state["orders"]):
                continue
            items = [it for it in state["catalogue"] if it["queue"] == queue and not it["refusal"]]
            for item in sorted(items, key=lambda it: sum(it["cost"].values())):
                effects = blueprints[item["item"]].get("adds", {}) | blueprints[item["item"]].get("percent", {})
                is_wanted = USEFUL & effects.keys() or (item["item"], item["level"]) == ("shipyard", 1)
                if (is_wanted or queue == "research") and self.send(command, item=item["item"]):
                    break
        spare = state["turns"] - self.rules["fleets"]["launch_turns"]
        if spare > 0:
            scarcest = min(state["asteroids"], key=lambda kind: state["stocks"][kind])
            self.send("prospect", turns=spare, kind=scarcest)

    def arm(self, state: Json) -> None:
        """Turns spare stocks into ships: three batches of guns for each of pods, which take the asteroids."""
        role = "pod" if state["tick"] % 4 == 0 else "gun"
        is_saving = any(not order["is_paid"] for order in state["orders"])
        if is_saving or state["income"]["supplies"] <= 0 or state["tick"] < state["protected_until"] - 5:
            return
        for item in state["catalogue"]:
            ship = self.rules["ships"].get(item["item"], {})
            if ship.get("role") == role and not ship.get("ground") and not item["refusal"]:
                count = min(state["stocks"][stock] // cost for stock, cost in item["cost"].items() if cost) // 2
                if count > 0 and self.send("order_ships", item=item["item"], count=count):
                    return

    def raid(self, state: Json) -> None:
        """Clears the dens that it can. Then it scans the targets in turn, and attacks if that would cost little."""
        ships = {key: count for key, count in state["ships"].items() if not self.rules["ships"][key].get("ground")}
        for den in state["dens"]:
            if den["would_win"] and self.send("raid_den", den=den["key"], ships=ships):
                return
        if state["fleets"] or not ships or state["tick"] < state["protected_until"]:
            return
        targets = self.call("targets")["items"]
        if targets and self.send("scan", target=(target := targets[state["tick"] % len(targets)])["coordinates"]):
            launch = {"target": target["coordinates"], "ships": ships}
            battle = (self.call("preview", launch).get("forecast") or {}).get("fought")
            if battle and battle["asteroids"] > 0 and battle["percent_lost"] < 25 and self.send("launch", **launch):
                print(f"Tick {state['tick']}: raiding {target['name']}")

    def play(self) -> None:
        while (state := self.call("state"))["phase"] != "ended":
            if state["phase"] == "running":
                self.raid(state)
                self.grow(state)
                self.arm(state)
                self.call(f"ready?tick={state['tick']}", {})
            known = f"after={state['tick']}&phase={state['phase']}&epoch={state['epoch']}"
            self.call(f"tick?{known}")
        print(f"The round is over. Rank {state['rank']}, with a score of {state['score']:,}.")


if __name__ == "__main__":
    if len(sys.argv) != 4:
        sys.exit(__doc__)
    Bot(*sys.argv[1:]).play()
