"""The config of the first paper's model (Aoki et al. 2018)."""

from huggingface_hub.dataclasses import strict

from market_nlg.configuration.encoder_decoder import EncoderDecoderBaseConfig


@strict
class MarketCommentConfig(EncoderDecoderBaseConfig):
    """The defaults are the paper's `base`. With `num_sources` above one it is `multi`.

    Args:
        num_sources: L, the number of price series, the subject first.
        num_subjects: How many subjects the `subject` input tells apart. The paper has one subject, and no such input.
        short_window: N, the number of five-minute prices.
        long_window: M, the number of earlier closes.
        mlp_size: The width of each window's three-layer MLP.
        move_gain: A constant that multiplies a window's moves and divides its levels. The first layer could learn
            it, but slowly: once scaled by a crash's extremes, a usual day's move is tiny beside the level.
        time_embedding_size: The width of the publishing hour's embedding.
        source_attention: Whether the decoder also attends to the sources, at every step.
        num_facts: The length of the `facts` input. Above zero the model is grounded, and reads a mask too.
    """

    model_type = "market_comment"
    when_absent = {"num_subjects": 0}  # noqa: RUF012

    num_sources: int = 1
    num_subjects: int = 0
    short_window: int = 62
    long_window: int = 7
    mlp_size: int = 32
    move_gain: float | int = 10.0
    time_embedding_size: int = 64
    source_attention: bool = False
    num_facts: int = 0
