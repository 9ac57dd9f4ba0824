/** The app's routes to a shared table. */
export const tableRoutes = {
  invitation: (table: string): string => `/table/${table}`,
  /** For a screen in the middle, which takes no seat. */
  middle: (table: string): string => `/table/${table}/screen`,
  /** Whoever opens it takes over a seat, so it says what it is. */
  privateSeat: (table: string, token: string): string => `/my-seat-keep-private/${table}/${token}`,
};

/** The file that says which build of the app a server has. */
export const BUILD_PATH = 'build.json';
