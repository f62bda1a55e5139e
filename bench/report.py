"""Prints figures, each beside its target."""


class Report:
    def __init__(self) -> None:
        self.missed: list[str] = []

    def heading(self, text: str) -> None:
        print(f"\n{text}", flush=True)

    def figure(self, name: str, *figures: str) -> None:
        print(f"  {name:<28}" + "".join(f"{figure:>24}" for figure in figures), flush=True)

    def judged(self, name: str, *figures: str, target: str, met: bool) -> None:
        self.figure(name, *figures[:-1], f"{figures[-1]:>24}   {'met' if met else 'MISSED'}: {target}")
        if not met:
            self.missed.append(name)

    def finish(self) -> int:
        """Returns the exit status."""
        print(f"\nMissed: {', '.join(self.missed)}." if self.missed else "\nEvery target is met.")
        return int(bool(self.missed))
