FROM python:3.11-slim

RUN apt-get update \
    && apt-get install -y --no-install-recommends git openssh-client \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --create-home --uid 1000 anotado \
    && install -d -o anotado /vault

COPY pyproject.toml constraints.txt README.md /src/
COPY bot /src/bot
COPY memory /src/memory
RUN pip install --no-cache-dir --constraint /src/constraints.txt /src && rm -r /src

USER anotado
WORKDIR /vault
VOLUME /vault
ENTRYPOINT ["anotado"]
CMD ["run"]
