"""What the two pipelines share: the inputs and arguments of a stock pipeline, in front of a public call."""

from collections.abc import Callable, Iterator, Mapping
from difflib import get_close_matches
from functools import cached_property
from inspect import Parameter, signature
from io import IOBase
from os import PathLike
from typing import Any

from torch.utils.data import Dataset
from transformers import GenerationConfig, Pipeline
from transformers.pipelines.pt_utils import PipelineIterator

from market_nlg.corpora.price_references import prices_folder
from market_nlg.errors import InputError
from market_nlg.inference.checkpoint import check_fit
from market_nlg.inference.search import Network
from market_nlg.market.request import open_prices
from market_nlg.modeling.encoder_decoder import EncoderDecoder
from market_nlg.modeling.network import TorchNetwork
from market_nlg.pipelines.generation import GeneratingNetwork

_GENERATION_ARGUMENTS = {name for name in vars(GenerationConfig()) if not name.startswith("_")} | {
    "generation_config",
    "logits_processor",
    "stopping_criteria",
}
_WITHOUT_EFFECT = {"batch_size", "num_workers", "local_files_only"}
"""The writer makes its own batches, and the stock `pipeline` passes the last one on after it has loaded the model."""


class PricePipeline(Pipeline):
    """A pipeline whose input is prices. It makes a public call, with a writer that runs this pipeline's model."""

    model: EncoderDecoder
    processor: Any
    _load_processor = True  # type: ignore[assignment]
    _load_tokenizer = _load_image_processor = _load_video_processor = _load_feature_extractor = False  # type: ignore[assignment]

    public_call: Callable[..., Any]
    """`market_nlg.comment` or `market_nlg.ask`."""

    def __init__(self, model: EncoderDecoder, *, processor: Any, **options: Any) -> None:
        check_fit(processor.model_sizes(), model.config.to_dict())
        self._writer: Any = None
        super().__init__(model, processor=processor, **options)

    def save_pretrained(self, save_directory: str | PathLike[str], **options: Any) -> None:
        """The stock method leaves the processor out, and makes the task need `trust_remote_code`."""
        self.model.save_pretrained(save_directory, **options)
        self.processor.save_pretrained(save_directory, **options)

    def __call__(self, prices: Any, **options: Any) -> Any:  # type: ignore[override]
        """An input is prices, or a dict of `prices` and that input's own arguments.

        A list of inputs gives a list of results. A generator or a `KeyDataset` gives them one by one.
        """
        arguments = self._forward_params | self._sanitize_parameters(**options)[1]
        if isinstance(prices, list | tuple):
            return [self._run(item, **arguments) for item in prices]
        if is_stream(prices):
            return iter(PipelineIterator(prices, self._run, arguments))
        return self._run(prices, **arguments)

    def new_writer(self, network: Network) -> Any:
        raise NotImplementedError

    def writer(self, generation: Mapping[str, Any] | None = None, rank: int = 0) -> Any:
        """With generation arguments, a writer whose first draft is that sequence of `generate`'s."""
        if generation:
            return self.new_writer(GeneratingNetwork(self.model, generation, rank))
        if self._writer is None or self._writer.features is not self.processor.features:  # It has been extended.
            self._writer = self.new_writer(TorchNetwork(self.model))
        return self._writer

    def call_model(self, generation: Mapping[str, Any], rank: int) -> Any:
        """What the public call is given as its `model`."""
        return self.writer(generation, rank)

    def _sanitize_parameters(self, **options: Any) -> tuple[dict[str, Any], dict[str, Any], dict[str, Any]]:
        options |= options.pop("generate_kwargs", None) or {}
        arguments = {name: value for name, value in options.items() if name not in _WITHOUT_EFFECT}
        for name in arguments.keys() - self._own_arguments - _GENERATION_ARGUMENTS:
            close = get_close_matches(name, self._own_arguments | _GENERATION_ARGUMENTS, n=1)
            hint = f"did you mean {close[0]!r}?" if close else f"it takes {', '.join(sorted(self._own_arguments))}"
            raise InputError(f"the {self.task} pipeline has no argument {name!r}; {hint}")
        return {}, arguments, {}

    @cached_property
    def _own_arguments(self) -> set[str]:
        parameters = [*signature(self.public_call).parameters.values(), *signature(open_prices).parameters.values()]
        return {each.name for each in parameters if each.kind != Parameter.VAR_KEYWORD} - {"prices", "model"}

    def _run(self, item: Any, **arguments: Any) -> Any:
        return self._forward(self.preprocess(item), **arguments)

    def preprocess(self, item: Any) -> dict[str, Any]:  # type: ignore[override]
        """One input, as the arguments of a call."""
        own = dict(item) if isinstance(item, Mapping) else {"prices": item}
        if "prices" not in own:
            raise InputError(f"a dict given to the {self.task} pipeline needs the key 'prices'")
        prices = own.pop("prices")
        if isinstance(prices, str) and prices.startswith(("prices-", "hf://")):  # It may be a corpus row's digest.
            prices = prices_folder(prices)
        return {"prices": prices} | self._sanitize_parameters(**own)[1]

    def _forward(self, own: dict[str, Any], **shared: Any) -> Any:  # type: ignore[override]
        arguments = shared | own
        generation = {name: arguments.pop(name) for name in arguments.keys() - self._own_arguments - {"prices"}}
        count = generation.get("num_return_sequences") or 1
        results = [self.public_call(**arguments, model=self.call_model(generation, rank)) for rank in range(count)]
        return results if count > 1 else results[0]

    def postprocess(self, model_outputs: Any, **_: Any) -> Any:
        return model_outputs


def is_stream(inputs: Any) -> bool:
    """Whether it gives its items one by one. An open file does too, but is a single input."""
    return isinstance(inputs, Iterator | Dataset) and not isinstance(inputs, IOBase)
