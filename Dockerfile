# .ci/run reads this version, and tests on it.
FROM python:3.15-slim
COPY . /source
RUN pip install --no-cache-dir /source \
    && useradd --system cardclub \
    && install --directory --owner cardclub --mode 700 /data
USER cardclub
ENV HOST=0.0.0.0 DATA_DIR=/data
EXPOSE 8000
CMD ["cardclub", "serve"]
