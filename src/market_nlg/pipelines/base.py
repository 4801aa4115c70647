"""What the two pipelines share."""

from os import PathLike
from typing import Any

from transformers import Pipeline

from market_nlg.inference.checkpoint import check_fit
from market_nlg.modeling.encoder_decoder import EncoderDecoder


class PricePipeline(Pipeline):
    """A pipeline whose input is prices, and whose writer batches, searches and checks by itself."""

    model: EncoderDecoder
    processor: Any
    writer: Any
    _load_processor = True  # type: ignore[assignment]
    _load_tokenizer = _load_image_processor = _load_video_processor = _load_feature_extractor = False  # type: ignore[assignment]
    _writing_options: tuple[str, ...] = ()
    """The options that go to `_forward`. The others go to `preprocess`."""

    def __init__(self, model: EncoderDecoder, *, processor: Any, **options: Any) -> None:
        check_fit(processor.model_sizes(), model.config.to_dict())
        super().__init__(model, processor=processor, **options)

    def save_pretrained(self, save_directory: str | PathLike[str], **options: Any) -> None:
        """The stock method leaves the processor out, and makes the task need `trust_remote_code`."""
        self.model.save_pretrained(save_directory, **options)
        self.processor.save_pretrained(save_directory, **options)

    def __call__(self, prices: Any, **options: Any) -> Any:  # type: ignore[override]
        """A list of inputs gives a list of their results."""
        if isinstance(prices, list | tuple):
            return [self(item, **options) for item in prices]
        if "writer" in vars(self) and self.writer.features is not self.processor.features:
            del self.writer  # the processor has since been extended
        reading, writing, _ = self._sanitize_parameters(**options)
        return self._forward(
            self.preprocess(prices, **self._preprocess_params | reading), **self._forward_params | writing
        )

    def _sanitize_parameters(self, **options: Any) -> tuple[dict[str, Any], dict[str, Any], dict[str, Any]]:
        options.pop("batch_size", None)
        writing = {name: options.pop(name) for name in self._writing_options if name in options}
        return options, writing, {}

    def postprocess(self, model_outputs: Any, **_: Any) -> Any:
        return model_outputs
