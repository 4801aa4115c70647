"""What the API takes and returns. No field is a path or a model."""

from typing import Annotated, Any, Literal, Self

from pydantic import Base64Bytes, BaseModel, ConfigDict, Discriminator, Field, Tag, field_validator, model_validator

from market_nlg.checking.claims import Verdict
from market_nlg.market.bars import DateOrder, DecimalMark, Stamps
from market_nlg.market.files.limits import MAX_TEXT_LENGTH

MAX_BATCH, MAX_FILES = 256, 64

ONE, MANY = "<one>", "<many>"
BY_SHAPE = Discriminator(lambda value: MANY if isinstance(value, list) else ONE)
"""Picks one side of a union at once, so that a fault is reported for that side alone."""

Word = Annotated[str, Field(min_length=1, max_length=100)]
Text = Annotated[str, Field(min_length=1, max_length=MAX_TEXT_LENGTH)]
Table = Annotated[str, Field(min_length=1)]
Language = Literal["en", "ja", "zh"]


class Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)


class File(Strict):
    """A file of a price folder: `SYMBOL[.daily|.intraday].csv`, `symbols.csv` or `news.csv`."""

    name: Annotated[str, Field(max_length=60)]
    text: str | None = None
    base64: Base64Bytes | None = Field(default=None, description="The bytes, in any encoding that the reader knows.")
    modified: int | None = Field(
        default=None,
        ge=0,
        lt=2**33,
        description="When it was saved, in Unix seconds. A row that ended later is unfinished.",
    )

    @field_validator("name")
    @classmethod
    def _is_a_plain_name(cls, name: str) -> str:
        if name.startswith((".", "~")) or not name.isprintable() or set(name) & set('/\\:*?"<>|'):
            raise ValueError("a file's name must be plain, such as AAPL.csv, and no path")
        if not name.lower().endswith((".csv", ".tsv", ".txt")):  # a small archive or sheet can unpack to gigabytes
            raise ValueError(f"{name} is not a .csv, .tsv or .txt file; unpack it, or save it as CSV")
        return name

    @model_validator(mode="after")
    def _has_one_content(self) -> Self:
        if (self.text is None) == (self.base64 is None):
            raise ValueError("a file has either text or base64")
        return self


class Prices(Strict):
    """The options are those of the command line, in `docs/prices.md`."""

    prices: Annotated[
        Annotated[Table, Tag(ONE)] | Annotated[list[File], Field(min_length=1, max_length=MAX_FILES), Tag(MANY)],
        BY_SHAPE,
    ] = Field(description="The text of one price file, or the files of a price folder.")
    sources: dict[Word, Table] = Field(default={}, max_length=MAX_FILES, description="Other series' text, by symbol.")
    symbol: Word | None = None
    name: Word | None = None
    calendar: Word | None = None
    kind: Literal["index", "stock", "currency", "coin"] | None = None
    date_order: DateOrder | None = None
    decimal: DecimalMark | None = None
    timezone: Word | None = None
    stamps: Stamps | None = None
    captured: Word | None = None
    splits: list[Word] = Field(default=[], max_length=100)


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
    question: Text
    cost: float | None = Field(default=None, gt=0)
    actions: bool = True
    unchecked: bool = False


class CheckRequest(WithNews):
    text: Text
    language: Language | None = None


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
    notice: str


class Fault(BaseModel):
    error: str


class Series(BaseModel):
    symbol: str
    name: str
    times: list[str] = Field(description="The last price of each session that has one before it.")


class Listing(BaseModel):
    series: list[Series]
    faults: list[str]
