import { serveBuild } from '../../scripts/served.ts';

/** Every browser test runs against the production build, served by the real command. */
export default async function serve() {
  const served = await serveBuild();
  process.env.PARLOUR_URL = served.url;
  return () => served.stop();
}
