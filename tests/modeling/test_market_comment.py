import pytest
import torch
from transformers import AutoModel

from market_nlg import MarketCommentConfig, MarketCommentModel

SMALL = {"vocab_size": 30, "embedding_size": 6, "hidden_size": 8, "mlp_size": 5, "time_embedding_size": 4}
VARIANTS = {
    "base": {},
    "multi": {"num_sources": 3},
    "attention": {"num_sources": 3, "source_attention": True},
    "grounded": {"num_sources": 3, "num_facts": 7},
}


def build(variant, batch=4):
    torch.manual_seed(0)
    model = MarketCommentModel(MarketCommentConfig(**SMALL, **VARIANTS[variant])).eval()
    for parameter in model.parameters():
        parameter.data.normal_(0, 0.5)
    sources = model.config.num_sources
    inputs = {
        "short_window": torch.randn(batch, sources, 2, 62) / 30,
        "long_window": torch.randn(batch, sources, 2, 7) / 30,
        "hour": torch.randint(24, (batch,)),
    }
    return model, inputs | ({"facts": torch.randn(batch, 7)} if variant == "grounded" else {})


def by_the_equations(model, short, long, hour, tokens):
    """One example, one source, one step and one gate at a time."""
    weights = model.state_dict()

    def mlp(name, source, window):
        hidden = torch.cat([window[0] / 10, window[1] * 10])
        for layer in range(3):
            prefix = f"encoder.{name}.layers.{layer}"
            hidden = torch.tanh(hidden @ weights[f"{prefix}.weight"][source] + weights[f"{prefix}.bias"][source, 0])
        return hidden

    v = torch.cat([torch.cat([mlp("short", i, short[i]), mlp("long", i, long[i])]) for i in range(len(short))])
    h = c = weights["encoder.first_state.weight"] @ v + weights["encoder.first_state.bias"]
    logits = []
    for token in tokens:
        x = torch.cat([weights["decoder.embedding.weight"][token], weights["encoder.time_embedding.weight"][hour]])
        gates = weights["decoder.lstm.weight_ih_l0"] @ x + weights["decoder.lstm.weight_hh_l0"] @ h
        i, f, g, o = (gates + weights["decoder.lstm.bias_ih_l0"] + weights["decoder.lstm.bias_hh_l0"]).chunk(4)
        c = f.sigmoid() * c + i.sigmoid() * g.tanh()
        h = o.sigmoid() * c.tanh()
        logits.append(weights["lm_head.weight"] @ h + weights["lm_head.bias"])
    return torch.stack(logits)


@pytest.mark.parametrize("variant", ["base", "multi"])
def test_the_forward_pass_is_the_papers_equations(variant):
    model, inputs = build(variant)
    labels = torch.randint(3, 30, (4, 5))
    logits = model(**inputs, labels=labels).logits
    for row in range(4):
        expected = by_the_equations(model, *(tensor[row] for tensor in inputs.values()), [1, *labels[row, :-1]])
        torch.testing.assert_close(logits[row], expected, atol=1e-4, rtol=1e-4)


def test_the_default_sizes_are_the_papers():
    shapes = {
        name: tuple(weight.shape)
        for name, weight in MarketCommentModel(MarketCommentConfig(num_sources=10)).state_dict().items()
    }
    assert shapes["encoder.short.layers.0.weight"] == (10, 2 * 62, 32)
    assert shapes["encoder.long.layers.0.weight"] == (10, 2 * 7, 32)
    assert shapes["encoder.first_state.weight"] == (256, 2 * 10 * 32)
    assert shapes["decoder.lstm.weight_ih_l0"] == (4 * 256, 128 + 64)


@pytest.mark.parametrize("variant", VARIANTS)
def test_every_parameter_gets_a_gradient_and_survives_saving(variant, tmp_path):
    model, inputs = build(variant)
    model.train()(**inputs, labels=torch.randint(3, 30, (4, 5))).loss.backward()
    for name, parameter in model.named_parameters():
        by_source = parameter.grad.flatten(1) if "layers" in name else parameter.grad.reshape(1, -1)
        assert by_source.abs().sum(1).all(), name
    model.save_pretrained(tmp_path)
    torch.testing.assert_close(AutoModel.from_pretrained(tmp_path).state_dict(), model.state_dict(), atol=0, rtol=0)


def test_the_training_loss_skips_padding_and_equals_the_plain_one():
    model, inputs = build("attention", batch=8)
    labels = torch.randint(3, 30, (8, 12)).masked_fill(
        torch.arange(12) >= torch.tensor([2, 3, 3, 4, 4, 5, 5, 12])[:, None], -100
    )
    plain = torch.nn.functional.cross_entropy(model(**inputs, labels=labels).logits.flatten(0, 1), labels.flatten())
    torch.testing.assert_close(model.train()(**inputs, labels=labels).loss, plain)


@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.parametrize("beams", [1, 3])
def test_cached_batched_search_equals_uncached_search_one_by_one(variant, beams):
    model, inputs = build(variant)
    together = model.generate(**inputs, num_beams=beams, max_new_tokens=6)
    for row, tokens in enumerate(together):
        one = {name: tensor[row : row + 1] for name, tensor in inputs.items()}
        alone = model.generate(**one, num_beams=beams, max_new_tokens=6, use_cache=False)[0]
        assert tokens[: len(alone)].tolist() == alone.tolist()


def test_sampling_varies_and_keeps_to_the_mask():
    model, inputs = build("grounded")
    allowed = torch.isin(torch.arange(30), torch.tensor([7, 8, 9])).expand(4, -1)
    samples = model.generate(**inputs, allowed_tokens=allowed, do_sample=True, num_return_sequences=8, max_new_tokens=5)
    assert set(samples[:, 1:].flatten().tolist()) <= {7, 8, 9}
    assert len(samples.unique(dim=0)) > 4


def test_attention_over_the_sources_comes_out_of_generate():
    model, inputs = build("attention")
    output = model.generate(**inputs, max_new_tokens=2, output_attentions=True, return_dict_in_generate=True)
    torch.testing.assert_close(output.cross_attentions[0][0].sum(-1), torch.ones(4, 1, 1))
    assert output.cross_attentions[0][0].shape[-1] == 3
