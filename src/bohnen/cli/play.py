"""`bohnen play`: a game in the terminal. The person is South."""

import contextlib
from collections.abc import Iterable
from random import Random
from textwrap import fill

from bohnen.arena.players import Entrant, player_of
from bohnen.arena.printable import printable, printable_lines
from bohnen.arena.report import cannot_start
from bohnen.arena.schedule import require_times
from bohnen.arena.seat import BotError, Seat
from bohnen.coach import Hinting
from bohnen.coach.english import describe
from bohnen.errors import BohnenError
from bohnen.game import Game
from bohnen.notation import Record, parse_move, write_records
from bohnen.rules import Pit, Ply, Position, Side

_HELP = "Type a pit's number from 1 to 6, or hint, undo, new, rules or quit."
_RULES = """\
Empty one of your pits, 1 to 6. Its beans are dropped one by one into the following pits; after 12
comes 1. If the last pit then holds 2, 4 or 6 beans, you win them, and those of each pit before it
for as long as it holds 2, 4 or 6. When the side to move has no beans, the other wins those that are
left. More beans wins the game."""
_OVER = "The game is over. Type new, undo or quit."
_WIDTH = 79


def play(opponent: str, moves_second: bool, seconds: float, grace: float, seed: int | None) -> None:
    require_times(seconds, grace)
    player = player_of(opponent)
    start = Position(turn=Side.NORTH if moves_second else Side.SOUTH)
    with contextlib.closing(Seat(seconds, grace)) as seat:
        terminal = _Terminal(seat, player, start, Random(seed))
        print(f"You are South, against {printable(player.name)}.\n{_HELP}")
        try:
            terminal.show()
            while terminal.obey(input("> ").strip().lower()):
                pass
        except EOFError:
            print()
        finally:
            seat.abandon()
            terminal.print_record()


class _Terminal:
    """A game, and the commands that are typed at it."""

    _forfeit: BotError | None

    def __init__(self, seat: Seat, opponent: Entrant, start: Position, rng: Random) -> None:
        self._seat, self._opponent, self._rng = seat, opponent, rng
        self._game = Game(start=start)
        self._seat_opponent()

    def obey(self, command: str) -> bool:
        """Carry out a command, and tell whether to go on."""
        match command:
            case "quit" | "q" | "exit":
                return False
            case "hint" | "h" | "undo" | "u" | "new" | "n" | "rules":
                {"h": self._hint, "u": self._undo, "n": self._new, "r": self._rules}[command[0]]()
            case _:
                self._move(command)
        return True

    def show(self) -> None:
        """Let the opponent move if it is to, and print the board."""
        game, name = self._game, self._opponent.name
        if game.turn is Side.NORTH and not game.outcome:
            try:
                print(_narrate(game.play(self._seat.move(game)[0])))
            except BotError as error:
                self._forfeit = error
                print(printable(f"{name} forfeits: it {error.reason}"))
                print(printable_lines(error.traceback), end="")
        print(f"\n{game}\n")
        if self._is_over:
            print(_OVER)

    def print_record(self) -> None:
        if self._game.moves or self._forfeit:
            record = Record(self._game, {"North": self._opponent.name})
            if self._forfeit:
                self._forfeit.enter_in(record, Side.NORTH, self._opponent.name)
            print("\nThe game, for 'bohnen analyse' or the page's import:\n")
            print(write_records([record]), end="")

    @property
    def _is_over(self) -> bool:
        return bool(self._forfeit or self._game.outcome)

    def _move(self, text: str) -> None:
        try:
            pit = parse_move(text.upper())
        except BohnenError:
            print(_HELP)
            return
        if self._is_over:
            print(_OVER)
        elif pit not in self._game.legal_moves():
            cause = "is empty" if pit in Side.SOUTH.pits else "is not yours"
            print(f"Pit {pit} {cause}. You can play {_listed(self._game.legal_moves())}.")
        else:
            print(_narrate(self._game.play(pit)))
            self.show()

    def _hint(self) -> None:
        if self._is_over:
            print(_OVER)
            return
        hint = Hinting(self._game).run()
        lead = round(hint.value)
        beans = f"{'' if hint.proven else 'about '}{abs(lead)} bean{'s' * (abs(lead) != 1)}"
        end = f"{beans} {'ahead' if lead > 0 else 'behind'}" if lead else "level"
        print(f"Play pit {hint.pit}. With best play ({_listed(hint.line)}) you end {end}.")
        if hint.equals:
            print(f"{'Just' if hint.proven else 'About'} as good: {_listed(hint.equals)}.")
        if hint.why:
            print(fill(describe(hint.why), _WIDTH))

    def _undo(self) -> None:
        own = [at for at, ply in enumerate(self._game.plies) if ply.side is Side.SOUTH]
        if not own:
            print("You have no move to take back.")
            return
        print(f"Your pit {self._game.moves[own[-1]]} is taken back.")
        self._game = self._game.copy(own[-1])
        if self._forfeit:
            self._seat_opponent()
        self.show()

    def _new(self) -> None:
        self.print_record()
        self._game = self._game.copy(0)
        self._seat_opponent()
        print("\nA new game.")
        self.show()

    def _rules(self) -> None:
        print(fill(_RULES, _WIDTH))

    def _seat_opponent(self) -> None:
        self._forfeit = None
        try:
            self._seat.begin(self._opponent, self._rng.getrandbits(31))
        except BotError as error:
            message = cannot_start(self._opponent.name, error.reason_and_place)
            raise BohnenError(message, "player") from None


def _narrate(ply: Ply) -> str:
    who, ending = ("You", "") if ply.side is Side.SOUTH else ("North", "s")
    sown = f"{who} sow{ending} {ply.held} from pit {ply.pit}"
    if not ply.captures:
        return f"{sown}."
    pits = [pit for pit, _ in ply.captures]
    return f"{sown} and win{ending} {ply.won} from pit{'s' * (len(pits) > 1)} {_listed(pits)}."


def _listed(pits: Iterable[Pit]) -> str:
    return ", ".join(map(str, pits))
