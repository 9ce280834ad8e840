const KIB = 1024;
const MIB = 1024 * KIB;

/** What a connection may cost. Past any of these, it alone is dropped. */
export const DEFAULT_LIMITS = {
  /** From connecting to entering the world, or to the end of a status request. */
  loginTimeoutMs: 30_000,
  /** Connections that have not entered the world yet. */
  maxLoggingIn: 512,
  keepAliveIntervalMs: 5_000,
  maxMissedKeepAlives: 6,
  /** One incoming packet, inflated, before the play state and in it. */
  maxLoginPacketBytes: 64 * KIB,
  maxPlayPacketBytes: 2 * MIB,
  /** A client sends about 60. */
  maxPacketsPerSecond: 10_000,
  maxBytesPerSecond: 8 * MIB,
  /**
   * Parsed varints and flags, of which a client sends about 200, and every four bytes of a creative item that must
   * be decoded. Bytes alone do not bound the time spent on lists.
   */
  maxValuesPerSecond: 20_000,
  /** With this much unread, a client is sent no more chunks until it catches up. */
  congestedBytes: 256 * KIB,
  maxUnreadBytes: 16 * MIB,
};

export type Limits = Readonly<typeof DEFAULT_LIMITS>;
