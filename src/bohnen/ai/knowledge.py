"""The data files, each loaded when it is first needed."""

from pathlib import Path

from bohnen.ai.book import Book
from bohnen.ai.network import Network
from bohnen.ai.tables import Tables

DATA = Path(__file__).with_name("data")
NETWORK_FILE = "network.bin"
LARGE_NETWORK_FILE = "network-large.bin"
TABLES_FILE = "tables.bin"
BOOK_FILE = "book.bin"
NO_TABLES = Tables()


class Knowledge:
    """A missing or damaged file gets a stand-in, and is looked for again the next time.

    In the page, all but the first network arrive some time after the engine has started.
    """

    def __init__(self, folder: Path = DATA) -> None:
        self._folder = folder
        self._network: Network | None = None
        self._large_network: Network | None = None
        self._tables: Tables | None = None
        self._book: Book | None = None

    def network(self) -> Network:
        self._network = self._network or Network.load(self._folder / NETWORK_FILE)
        return self._network or Network.bean_counter()

    def large_network(self) -> Network:
        """Slower and more exact. It is for the analysis of large boards."""
        self._large_network = self._large_network or Network.load(self._folder / LARGE_NETWORK_FILE)
        return self._large_network or self.network()

    def tables(self) -> Tables:
        self._tables = self._tables or Tables.load(self._folder / TABLES_FILE)
        return self._tables or NO_TABLES

    def book(self) -> Book:
        self._book = self._book or Book.load(self._folder / BOOK_FILE)
        return self._book or Book()


SHIPPED = Knowledge()
"""Shared by all engines, so that the files are in memory once."""
