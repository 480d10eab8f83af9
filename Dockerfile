FROM python:3.13-slim
WORKDIR /app
COPY requirements.txt .
RUN pip install --no-cache-dir --requirement requirements.txt \
    && useradd --system cardclub \
    && install --directory --owner cardclub --mode 700 /data
COPY manage.py .
COPY config config
COPY games games
COPY players players
USER cardclub
ENV HOST=0.0.0.0 DATA_DIR=/data
EXPOSE 8000
CMD ["python", "manage.py", "serve"]
