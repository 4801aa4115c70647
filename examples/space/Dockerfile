# Put this file, README.md and a wheel of market-nlg in a Hugging Face Space. docs/serving.md has the steps.
FROM python:3.11-slim
RUN apt-get update && apt-get install --yes --no-install-recommends fonts-noto-cjk && rm -rf /var/lib/apt/lists/*
COPY market_nlg-*.whl /tmp/
RUN pip install --no-cache-dir uv \
    && uv pip install --system --no-cache --torch-backend cpu "$(ls /tmp/market_nlg-*.whl)[app]"
RUN useradd --create-home --uid 1000 user
USER user
CMD ["market-nlg", "serve", "--host", "0.0.0.0", "--port", "7860"]
