"""`Answers` in SQL."""

from sqlalchemy import select

from cluejr.store.database import Database
from cluejr.store.schema import answers
from cluejr.table.setting import Device


class SqlAnswers:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def of(self, device: Device) -> dict[str, str]:
        query = select(answers.c.ref, answers.c.answer).filter_by(device=device)
        return await self._database.read(lambda c: dict(c.execute(query).all()))

    async def put(self, device: Device, ref: str, answer: str | None) -> None:
        new = self._database.insert(answers).values(device=device, ref=ref, answer=answer)
        upsert = new.on_conflict_do_update(
            index_elements=["device", "ref"], set_={"answer": answer}
        )
        delete = answers.delete().filter_by(device=device, ref=ref)
        await self._database.transact(lambda c: c.execute(upsert if answer else delete).close())
