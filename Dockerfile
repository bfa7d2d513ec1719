FROM python:3.11-slim-bookworm AS build
COPY . /source
RUN python -m venv /opt/asylum && /opt/asylum/bin/pip install --no-cache-dir "/source[postgres]"

FROM python:3.11-slim-bookworm
RUN useradd --uid 10001 asylum && install -d -o asylum -m 700 /data
COPY --from=build /opt/asylum /opt/asylum
ENV PATH=/opt/asylum/bin:$PATH ASYLUM_DATA=/data
USER asylum
VOLUME /data
EXPOSE 8000
HEALTHCHECK --start-period=60s \
  CMD ["python", "-c", "import urllib.request as web; web.urlopen('http://127.0.0.1:8000/healthz', timeout=10)"]
# Hosted mode would listen on loopback, which nothing outside the container reaches.
CMD ["asylum", "serve", "--host", "0.0.0.0"]
