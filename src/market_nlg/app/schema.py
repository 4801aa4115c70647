"""What the API takes and returns. No field is a path or a model."""

from typing import Annotated, Any, Literal, Self

from pydantic import Base64Bytes, BaseModel, ConfigDict, Discriminator, Field, Tag, field_validator, model_validator

from market_nlg.checking.claims import Verdict
from market_nlg.errors import InputError
from market_nlg.market.bars import DateOrder, DecimalMark, Stamps
from market_nlg.market.files.limits import MAX_TEXT_LENGTH
from market_nlg.market.symbols import KINDS
from market_nlg.reading.lexicon import MAX_DOCUMENT_LENGTH

MAX_BATCH, MAX_FILES = 256, 64
UNNAMED = "Price"
"""What the reader calls inline prices that come with no symbol and no name."""
_MAX_NAME_BYTES = 255
"""The limit of most file systems."""

_FIELDS = {"split": "splits", "source": "sources"}
"""The options whose fields have another name."""

ONE, MANY = "<one>", "<many>"
BY_SHAPE = Discriminator(lambda value: MANY if isinstance(value, list) else ONE)
"""Picks one side of a union at once, so that a fault is reported for that side alone."""

Word = Annotated[str, Field(min_length=1, max_length=_MAX_NAME_BYTES)]
Table = Annotated[str, Field(min_length=1)]
ChartWidth = Annotated[int | None, Field(ge=280, le=1600, description="The CSS pixels in which it will be shown.")]
Language = Literal["en", "ja", "zh"]
Role = Literal["prices", "news", "symbols", "holdings"]


def cause_of(error: InputError) -> str:
    """The message, with the API's field in backquotes wherever it names an option of the command line."""
    fields = {option: _FIELDS.get(option, option.replace("-", "_")) for option in error.options}
    return error.worded({option: f"`{field}`" for option, field in fields.items()})


class Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)


class Options(Strict):
    """The options for reading prices, as in `docs/prices.md`."""

    symbol: Word | None = None
    name: Word | None = None
    calendar: Word | None = None
    kind: Literal[KINDS] | None = None  # type: ignore[valid-type]
    date_order: DateOrder | None = None
    decimal: DecimalMark | None = None
    timezone: Word | None = None
    stamps: Stamps | None = None
    captured: Word | None = None
    splits: list[Word] = Field(default=[], max_length=100)

    def stated(self) -> dict[str, Any]:
        return {option: value for option in Options.model_fields if (value := getattr(self, option))}


class File(Strict):
    """Prices, named `SYMBOL[.daily|.intraday].csv`, or a table of news, symbols or holdings, known by its columns."""

    name: str
    text: str | None = None
    base64: Base64Bytes | None = Field(default=None, description="The bytes, in any encoding that the reader knows.")
    modified: int | None = Field(
        default=None,
        ge=0,
        lt=2**33,
        description="When it was saved, in Unix seconds. A row that ended later is unfinished.",
    )
    options: Options | None = Field(default=None, description="For this file alone, in place of the request's.")

    @property
    def content(self) -> bytes:
        return self.base64 or (self.text or "").encode(errors="replace")

    @field_validator("name")
    @classmethod
    def _is_a_plain_name(cls, name: str) -> str:
        if name.startswith((".", "~")) or not name.isprintable() or set(name) & set('/\\:*?"<>|'):
            raise ValueError("a file's name must be plain, such as AAPL.csv, and no path")
        if len(name.encode()) > _MAX_NAME_BYTES:
            raise ValueError(f"a file's name is at most {_MAX_NAME_BYTES} bytes long; rename it")
        if not name.lower().endswith((".csv", ".tsv", ".txt")):  # A small archive or sheet can unpack to gigabytes.
            raise ValueError(f"{name} is not a .csv, .tsv or .txt file; unpack it, or save it as CSV")
        return name

    @model_validator(mode="after")
    def _has_one_content(self) -> Self:
        if (self.text is None) == (self.base64 is None):
            raise ValueError("a file has either text or base64")
        return self


class FileRequest(Strict):
    file: File
    symbols: File | None = Field(default=None, description="A table of names, kinds and calendars.")


class Prices(Options):
    prices: Annotated[
        Annotated[Table, Tag(ONE)] | Annotated[list[File], Field(min_length=1, max_length=MAX_FILES), Tag(MANY)],
        BY_SHAPE,
    ] = Field(description="The text of one price file, or the files of a price folder.")
    sources: dict[Word, Table] = Field(default={}, max_length=MAX_FILES, description="Other series' text, by symbol.")


class Moment(Prices):
    at: Word | None = Field(
        default=None, description="A time, or a date for its close. The default is the latest price."
    )


class WithNews(Moment):
    news: Table | None = Field(default=None, description="The text of a table of headlines, with time and text.")


class CommentRequest(WithNews):
    language: Language = "en"
    unchecked: bool = False


class AskRequest(Moment):
    question: Annotated[str, Field(min_length=1, max_length=MAX_TEXT_LENGTH)]
    cost: float | None = Field(default=None, gt=0)
    actions: bool = True
    unchecked: bool = False


class CorrectRequest(Moment):
    text: Annotated[str, Field(min_length=1, max_length=MAX_DOCUMENT_LENGTH)]
    language: Language | None = None


class CheckRequest(CorrectRequest, WithNews):
    pass


class ReportRequest(WithNews):
    period: Literal["day", "week", "month", "quarter", "year"] = "day"
    holdings: Table | None = Field(default=None, description="The text of a table with symbol, shares and any cost.")
    language: Language = "en"
    format: Literal["text", "markdown", "html"] = "text"


class Claim(BaseModel):
    text: str
    start: int
    end: int
    subject: str | None
    kind: str
    sign: int
    verdict: Verdict
    evidence: dict[str, Any] = Field(description="The right value is under `value`.")


class Result(BaseModel):
    time: str | None
    symbol: str | None
    text: str
    origin: Literal["model", "rule", "user"]
    claims: list[Claim]


class Answer(Result):
    question: str
    status: Literal["answered", "partly", "declined"]
    notice: str
    cost: float | None = Field(default=None, description="Only where the request gave one.")


class Change(BaseModel):
    start: int
    end: int
    line: int
    old: str
    new: str


class Correction(Result):
    changes: list[Change]


class Report(BaseModel):
    time: str
    period: str
    language: str
    kind: Literal["markets", "watchlist", "stock", "portfolio"]
    headline: str
    text: str
    claims: list[Claim]
    notes: list[str]
    table: dict[str, Any] = Field(description="Its `columns` and `rows`.")
    document: str = Field(description="The report in the format that was asked for.")


class Fault(BaseModel):
    error: str


class Named(BaseModel):
    symbol: str
    name: str


class Series(Named):
    zone: str | None = Field(description="The exchange's time zone, in which a time that has none is read.")
    dates: list[str] = Field(description="The date of each session that has one before it.")
    times: list[str] = Field(description="The time of each of those sessions' last price.")
    running: bool = Field(description="Whether the last session has no close yet.")


class Listing(BaseModel):
    series: list[Series]
    faults: list[str]


class FileState(BaseModel):
    role: Role
    series: list[Named]
    faults: list[str] = Field(description="Why the file, or some of its series, cannot be used.")
    notes: list[str] = Field(description="The rows that were set aside, and why.")
