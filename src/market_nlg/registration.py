"""Teaches transformers' Auto classes and `pipeline` this package's classes. It runs once transformers is imported."""

from typing import Any

from transformers import AutoConfig, AutoModel, AutoModelForSeq2SeqLM, AutoProcessor
from transformers.pipelines import PIPELINE_REGISTRY

from market_nlg.configuration.market_comment import MarketCommentConfig
from market_nlg.configuration.stock_qa import StockQAConfig
from market_nlg.modeling.market_comment import MarketCommentModel
from market_nlg.modeling.stock_qa import StockQAModel
from market_nlg.pipelines.market_comment import MarketCommentPipeline
from market_nlg.pipelines.stock_qa import StockQAPipeline
from market_nlg.processing.market_comment import MarketCommentProcessor
from market_nlg.processing.stock_qa import StockQAProcessor

_TASKS: dict[str, tuple[Any, Any, Any, Any]] = {
    "market-comment": (MarketCommentConfig, MarketCommentModel, MarketCommentProcessor, MarketCommentPipeline),
    "stock-qa": (StockQAConfig, StockQAModel, StockQAProcessor, StockQAPipeline),
}

for task, (config, model, processor, pipeline) in _TASKS.items():
    AutoConfig.register(config.model_type, config)
    AutoModel.register(config, model)
    AutoModelForSeq2SeqLM.register(config, model)
    AutoProcessor.register(config, processor)
    PIPELINE_REGISTRY.register_pipeline(task, pipeline_class=pipeline, pt_model=AutoModelForSeq2SeqLM, type="text")
