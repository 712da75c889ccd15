FROM python:3.10-slim

RUN pip install --no-cache-dir "uv<1" && useradd --create-home --uid 1000 balcao
ENV UV_NO_CACHE=1 UV_PYTHON_DOWNLOADS=never PATH="/app/.venv/bin:$PATH"
WORKDIR /app

COPY pyproject.toml ./
RUN uv sync --no-dev --no-install-project

# The code stays root's, so a worker cannot change it.
COPY . .
RUN uv sync --no-dev && python -m compileall -q balcao actions && install -d -o balcao .rasa models var

# With the encoder converted and the model trained, a container starts without the network.
USER 1000
RUN HF_HOME=/tmp/download balcao train && rm -rf /tmp/download

ENV BALCAO_BUSINESS=negocio/business.yml BALCAO_KNOWLEDGE=negocio/knowledge
ENV BALCAO_DESK_HOST=0.0.0.0 BALCAO_LOG_STDOUT=true
EXPOSE 5005 5008
HEALTHCHECK --interval=10s --timeout=5s --start-period=120s \
    CMD ["python", "-c", "import http.client as h; c = h.HTTPConnection('127.0.0.1', 5005); c.request('GET', '/ready'); raise SystemExit(c.getresponse().status != 200)"]
CMD ["balcao", "run", "--host", "0.0.0.0"]
