/** Written by the build: the path of each embedded file, by name. */
declare module "#assets" {
  const paths: Record<string, string | undefined>;
  export default paths;
}
