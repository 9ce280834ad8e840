import type { GameTasks } from '@yeow/catalogue';
import { andThen } from '../actions/eventually.ts';
import type { Parts } from './parts.ts';
import type { Replies } from './replies.ts';

export const goneTasks = ({ subjects, ledger, database }: Parts, replies: Replies) =>
  ({
    'entity.getGone': ({ uuids }, caller) => {
      const absent = uuids.filter((uuid) => !subjects.findEntity(uuid));
      ledger.cut();
      const saved = database.findEntities(absent.map((uuid) => uuid.toLowerCase()));
      return replies.scan(
        caller,
        andThen(saved, (kept) => absent.filter((uuid) => !kept.includes(uuid.toLowerCase()))),
      );
    },
  }) satisfies Partial<GameTasks>;
