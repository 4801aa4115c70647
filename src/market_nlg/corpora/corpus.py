"""A loaded corpus, which takes its prices and its card along to the Hub."""

from typing import Any

from datasets import Dataset, DatasetDict
from huggingface_hub import CommitOperationAdd, DatasetCard, DatasetCardData, HfApi

from market_nlg.corpora.folders import guess_language
from market_nlg.corpora.price_references import prices_folder, reference_to
from market_nlg.hub import open_repository, refusals
from market_nlg.market.files.folders import files_of

_CARD = """\
---
{metadata}
---

# {title}

A corpus for market-nlg. {description}.

| Split | Rows |
|---|---|
{splits}

The columns are {columns}. `prices` names the folder of price files that a row was written on, which
`market_nlg.prices_folder` fetches. A split goes to a processor's `prepare` as it is.

The text and the prices belong to their authors and vendors. This card grants no licence for them.
"""


class Corpus(DatasetDict):
    def card(self) -> DatasetCard:
        first: Dataset = next(iter(self.values()))
        questions = "question" in first.column_names
        metadata = DatasetCardData(
            language=guess_language(first["question" if questions else "text"][:500]),
            license="unknown",
            task_categories=["question-answering" if questions else "text-generation"],
            tags=["market-nlg", "finance"],
        )
        return DatasetCard(
            _CARD.format(
                metadata=metadata.to_yaml(),
                title="Questions and answers about stocks" if questions else "Market comments",
                description=first.info.description,
                splits="\n".join(f"| {split} | {rows:,} |" for split, rows in self.num_rows.items()),
                columns=", ".join(f"`{name}`" for name in first.column_names),
            )
        )

    def push_to_hub(self, repo_id: str, *args: Any, private: bool | None = True, **options: Any) -> Any:
        """The rows, the price files and a card. The repository is private unless `private=False`."""
        api, revision = HfApi(token=options.get("token")), options.get("revision")
        with refusals(repo_id):
            repo_id = open_repository(api, repo_id, "dataset", public=private is False)
            if revision and not revision.startswith("refs/pr/"):
                api.create_branch(repo_id, branch=revision, repo_type="dataset", exist_ok=True)
            references = {reference for split in self.values() for reference in split["prices"][:] if reference}
            names = {reference: reference_to(prices_folder(reference)) for reference in references}
            files = [
                CommitOperationAdd(f"{name}/{file.name}", file)
                for reference, name in names.items()
                for file in files_of(prices_folder(reference))
            ]
            if not api.file_exists(repo_id, "README.md", repo_type="dataset", revision=revision):
                files.append(CommitOperationAdd("README.md", str(self.card()).encode()))
            if files:
                api.create_commit(repo_id, files, commit_message="Add prices", repo_type="dataset", revision=revision)
            on_hub = {reference: f"hf://datasets/{repo_id}/{name}" for reference, name in names.items()}
            rows = self.map(lambda prices: {"prices": on_hub.get(prices, prices)}, input_columns="prices")
            return rows.push_to_hub(repo_id, *args, **options)
