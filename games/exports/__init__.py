"""Matches, cards and statistics as files, for the API, the admin and the command line alike."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from django.http import StreamingHttpResponse
from django.utils.http import content_disposition_header

from games.exports.datasets import Selection, dataset_for
from games.exports.formats import FORMATS


class Export(NamedTuple):
    dataset: str
    format: str
    selection: Selection

    def chunks(self, on_rows: Callable[[int], object] = lambda count: None) -> Iterator[bytes]:
        """Each takes a moment to make, holds no transaction open, and may be empty."""
        dataset = dataset_for(self.dataset, self.selection)

        def batches() -> Iterator[list[tuple[object, ...]]]:
            for batch in dataset.batches(self.selection):
                yield batch
                on_rows(len(batch))

        return FORMATS[self.format].write(self.dataset, dataset.columns, batches())

    def download(self) -> StreamingHttpResponse:
        return download(self.dataset, self.format, self.chunks())


def download(name: str, extension: str, chunks: Iterator[bytes]) -> StreamingHttpResponse:
    disposition = content_disposition_header(True, f"{name}.{extension}")
    headers = {"Content-Disposition": disposition, "Cache-Control": "no-store"}
    return StreamingHttpResponse(chunks, FORMATS[extension].media_type, headers=headers)
