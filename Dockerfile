FROM python:3.11-slim
RUN pip install --no-cache-dir uv && useradd --create-home --uid 1000 take5

# A Hugging Face Space runs as user 1000.
USER 1000
WORKDIR /home/take5/app

ENV HOME=/home/take5 \
    PATH=/home/take5/app/.venv/bin:$PATH \
    STREAMLIT_SERVER_ADDRESS=0.0.0.0 \
    STREAMLIT_SERVER_PORT=8501 \
    STREAMLIT_SERVER_HEADLESS=true

COPY --chown=1000 pyproject.toml uv.lock README.md ./
RUN uv sync --frozen --no-cache --compile-bytecode --no-install-project
COPY --chown=1000 app.py scripts/any_cpu.sh ./
COPY --chown=1000 .streamlit/config.toml .streamlit/
COPY --chown=1000 pages pages
COPY --chown=1000 take5 take5
RUN uv sync --frozen --no-cache && python -m compileall -q take5 \
    && sh any_cpu.sh python -m take5.analysis.precompile

EXPOSE 8501
HEALTHCHECK --start-period=30s \
    CMD no_proxy=127.0.0.1 python -c "import sys, urllib.request as r; r.urlopen(sys.argv[1])" \
    "http://127.0.0.1:$STREAMLIT_SERVER_PORT/${STREAMLIT_SERVER_BASE_URL_PATH:+$STREAMLIT_SERVER_BASE_URL_PATH/}_stcore/health"
ENTRYPOINT ["sh", "any_cpu.sh"]
CMD ["take5"]
