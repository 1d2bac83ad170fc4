// A real OpenID Connect provider on loopback, which insists on PKCE.

import { once } from "node:events";
import { createServer } from "node:http";
import Provider from "oidc-provider";

const CLIENT = { client_id: "tickworld", client_secret: "a secret of the test's" };

/** It serves once `admit` has told it of the game. Whoever comes to it is `provider.person`. */
export async function startProvider(t) {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  t.after(() => server.close().closeAllConnections());
  const issuer = `http://127.0.0.1:${server.address().port}`;
  const stage = {
    person: "",
    settings: {
      TICKWORLD_OIDC_ISSUER: `${issuer}/.well-known/openid-configuration`,
      TICKWORLD_OIDC_CLIENT_ID: CLIENT.client_id,
      TICKWORLD_OIDC_CLIENT_SECRET: CLIENT.client_secret,
      TICKWORLD_OIDC_NAME: "Club",
    },
    admit(origin) {
      const provider = new Provider(issuer, {
        clients: [{ ...CLIENT, redirect_uris: [`${origin}/login/from/oidc`] }],
        claims: { profile: ["preferred_username"] },
        features: { devInteractions: { enabled: false } },
        findAccount: (_, sub) => ({ accountId: sub, claims: () => ({ sub, preferred_username: sub }) }),
        pkce: { required: () => true },
        ttl: { AccessToken: 60, Grant: 600, IdToken: 60, Interaction: 600, Session: 600 },
      });
      const callback = provider.callback();
      server.on("request", async (request, response) => {
        if (!request.url.startsWith("/interaction/")) return callback(request, response);
        const grant = new provider.Grant({ accountId: stage.person, clientId: CLIENT.client_id });
        grant.addOIDCScope("openid profile");
        const result = { login: { accountId: stage.person }, consent: { grantId: await grant.save() } };
        return provider.interactionFinished(request, response, result);
      });
    },
  };
  return stage;
}
