// Scores and recordings are in PostgreSQL: a real one, or PGlite in a folder. The SQL is the same.
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fail } from '../errors.js'
import type { ServeOptions } from './options.js'

export interface Database {
  query<Row>(sql: string, values?: unknown[]): Promise<Row[]>
  close(): Promise<void>
}

/** One statement, so it is one transaction, and its lock keeps processes that start together from each other. */
const SCHEMA = `do $$ begin
  perform pg_advisory_xact_lock(2567);
  create table if not exists kata2d_days (board text, day text, seed bigint not null, primary key (board, day));
  create table if not exists kata2d_tickets (
    id text primary key, board text not null, day text not null, seed bigint not null, player text not null, name text not null,
    tries integer not null default 0, issued timestamptz not null default now()
  );
  create index if not exists kata2d_tickets_by_age on kata2d_tickets (issued);
  create table if not exists kata2d_runs (
    id text primary key, ticket text not null unique, digest text not null unique, board text not null, day text not null,
    player text not null, name text not null, score float8 not null, merit float8 not null, recording text not null,
    made timestamptz not null default clock_timestamp()
  );
  create index if not exists kata2d_runs_by_player on kata2d_runs (board, day, player, merit desc, made);
  create table if not exists kata2d_matches (id text primary key, log text not null, made timestamptz not null default now());
  create index if not exists kata2d_matches_by_age on kata2d_matches (made);
end $$`

export async function openDatabase({ databaseUrl, data = '.kata2d/data' }: ServeOptions): Promise<Database> {
  const database = await (databaseUrl ? openPostgres(databaseUrl) : openPglite(data))
  await database.query(SCHEMA)
  return database
}

async function openPostgres(connectionString: string): Promise<Database> {
  const { Pool } = await import('pg')
  const pool = new Pool({ connectionString, connectionTimeoutMillis: 10_000 })
  // An idle connection that breaks is replaced at the next query.
  pool.on('error', (error) => console.error(`The database connection broke: ${error.message}`))
  return { query: async (sql, values) => (await pool.query(sql, values)).rows, close: () => pool.end() }
}

async function openPglite(folder: string): Promise<Database> {
  const { PGlite } = await import('@electric-sql/pglite')
  const unlock = lock(folder)
  const [files, unfinished] = [join(folder, 'postgres'), join(folder, 'unfinished')]
  // PGlite cannot open a folder that it was stopped in the middle of making. Such a one holds no score yet.
  if (existsSync(unfinished)) rmSync(files, { recursive: true, force: true })
  if (!existsSync(files)) writeFileSync(unfinished, '')
  const pglite = await PGlite.create(files)
  rmSync(unfinished, { force: true })
  return {
    query: async <Row>(sql: string, values?: unknown[]) => (await pglite.query<Row>(sql, values)).rows,
    close: () => pglite.close().finally(unlock),
  }
}

/** PGlite is one process's database, and a second would damage it. The lock of a process that was killed does not count. */
function lock(folder: string): () => void {
  const file = join(folder, 'lock')
  mkdirSync(folder, { recursive: true })
  // It holds players' names, and belongs in no repository.
  writeFileSync(join(folder, '.gitignore'), '*\n')
  try {
    writeFileSync(file, `${process.pid}`, { flag: 'wx' })
  } catch {
    const holder = Number(readFileSync(file, 'utf8'))
    if (holder !== process.pid && isRunning(holder))
      fail(
        `Process ${holder} is already using ${folder}. Stop it, or give both a DATABASE_URL. If it is no server, delete ${file}.`,
      )
    writeFileSync(file, `${process.pid}`)
  }
  return () => rmSync(file, { force: true })
}

function isRunning(pid: number): boolean {
  try {
    return pid > 0 && process.kill(pid, 0)
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM'
  }
}
