-- Materialized, so that no process is ended before it has passed every condition.
WITH frozen AS MATERIALIZED (
    SELECT blocker.pid
    FROM pg_stat_activity AS blocker
    WHERE blocker.pid = ANY (pg_blocking_pids(CAST($writer AS INTEGER)))
        AND blocker.xact_start < now() - make_interval(secs => $seconds)
        -- Only Tickworld's own connections share an advisory lock with ours. Other programs are left alone.
        AND EXISTS (
            SELECT FROM pg_locks AS theirs JOIN pg_locks AS ours USING (locktype, database, classid, objid)
            WHERE locktype = 'advisory' AND theirs.pid = blocker.pid AND ours.pid = pg_backend_pid()
        )
        AND NOT EXISTS (
            SELECT FROM pg_stat_activity AS watchdog
            WHERE watchdog.application_name = 'tickworld watchdog of ' || blocker.pid
                AND watchdog.state_change > now() - make_interval(secs => $seconds)
        )
)
SELECT CAST(pid AS BIGINT) FROM frozen WHERE pg_terminate_backend(pid)
