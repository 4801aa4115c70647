"""What the metrics share."""

from collections.abc import Mapping, Sequence
from typing import Any

import datasets
import evaluate


class ResultMetric(evaluate.Metric):
    """It also takes whole results, as pipelines give them, so that metrics of text and of claims can be combined.

    `evaluate.load` takes a file's first metric class, so a metric's file imports this module and not this class.
    """

    reads = "text"
    """The part of a result that is scored."""
    item: Any = datasets.Value("string")
    """That part's type."""
    inputs: tuple[str, ...] = ("predictions",)
    paper = ""

    def _info(self) -> evaluate.MetricInfo:
        features = datasets.Features(dict.fromkeys(self.inputs, self.item))
        return evaluate.MetricInfo(description=type(self).__doc__ or "", citation=self.paper, features=features)

    def add_batch(self, **columns: Sequence[Any]) -> None:
        """Adds predictions, and references if the metric has any."""
        super().add_batch(**{name: [self._part(result) for result in columns[name]] for name in self.inputs})

    def add(self, **example: Any) -> None:
        """Adds a `prediction`, and a `reference` if the metric has any."""
        self.add_batch(**{name: [example.get(name, example.get(name[:-1]))] for name in self.inputs})

    def _part(self, result: Any) -> Any:
        part = result[self.reads] if isinstance(result, Mapping) and self.reads in result else result
        if isinstance(self.item, datasets.List):  # evaluate refuses a claim's other keys
            return [{name: claim[name] for name in self.item.feature} for claim in part]
        return part
