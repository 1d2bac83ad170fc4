//! Where a request really comes from.

use std::fmt;
use std::net::{IpAddr, SocketAddr};
use std::str::FromStr;

use actix_web::http::header::{
    HOST, HeaderMap, HeaderValue, ORIGIN, REFERER, X_FORWARDED_FOR, X_FORWARDED_PROTO,
};
use ipnet::IpNet;
use url::Url;

/// The address at which players reach the server: a scheme and a host, with no path.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PublicUrl(Url);

impl PublicUrl {
    pub fn is_https(&self) -> bool {
        self.0.scheme() == "https"
    }

    pub fn host(&self) -> &str {
        self.0.host_str().unwrap_or_default()
    }
}

impl FromStr for PublicUrl {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let is_origin = |url: &Url| {
            matches!(url.scheme(), "http" | "https")
                && url.as_str() == format!("{}/", url.origin().ascii_serialization())
        };
        let url = Url::parse(text).ok().filter(is_origin).map(Self);
        url.ok_or_else(|| "give an address such as https://game.example.org, with no path".into())
    }
}

/// As browsers write an origin: in ASCII, and without the usual port.
impl fmt::Display for PublicUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0.as_str().trim_end_matches('/'))
    }
}

/// The client's address. Each proxy appends the address it heard from to `X-Forwarded-For`, so the
/// header is read from the right, and believed only as long as a trusted proxy is speaking.
pub fn address(peer: IpAddr, headers: &HeaderMap, trusted: &[IpNet]) -> IpAddr {
    // Byte by byte, since a visitor's own nonsense at the left must not spoil what the proxies have added.
    let lines = headers.get_all(X_FORWARDED_FOR).map(HeaderValue::as_bytes);
    let hops = lines.flat_map(|line| line.split(|byte| *byte == b','));
    let mut hops: Vec<&str> =
        hops.map(|hop| str::from_utf8(hop).unwrap_or_default().trim()).collect();
    let mut client = peer.to_canonical();
    while trusted.iter().any(|proxy| proxy.contains(&client)) {
        let parse =
            |hop: &str| hop.parse().or_else(|_| hop.parse::<SocketAddr>().map(|at| at.ip())).ok();
        let Some(hop) = hops.pop().and_then(parse) else { break };
        client = hop.to_canonical();
    }
    client
}

/// What counts as one client for the rate limits: with IPv6, one household has a whole /64.
pub fn network(address: IpAddr) -> IpAddr {
    match address {
        IpAddr::V4(_) => address,
        IpAddr::V6(v6) => IpAddr::V6((v6.to_bits() >> 64 << 64).into()),
    }
}

/// Whether the visitor seems to use plain HTTP. It decides no more than whether they get a hint.
pub fn is_plain_http(headers: &HeaderMap) -> bool {
    let header = |name| headers.get(name).and_then(|value| value.to_str().ok());
    let own_page = header(REFERER).zip(header(HOST)).and_then(|(page, host)| {
        page.split_once("://").filter(|(_, rest)| rest.split('/').next() == Some(host))
    });
    let scheme = header(X_FORWARDED_PROTO).or(own_page.map(|(scheme, _)| scheme));
    // No proxy has spoken, so there is none that could have added HTTPS.
    scheme.map_or(header(X_FORWARDED_FOR).is_none(), |scheme| scheme.eq_ignore_ascii_case("http"))
}

/// The defence against cross-site request forgery. A browser says where a post comes from, and no
/// page can make it lie. A client that says nothing is no browser, so nobody's cookies ride along.
pub fn is_cross_site(headers: &HeaderMap, public_url: Option<&PublicUrl>) -> bool {
    let header = |name: &str| headers.get(name).map(|value| value.to_str().unwrap_or_default());
    if let Some(site) = header("sec-fetch-site") {
        return !matches!(site, "same-origin" | "none");
    }
    // Browsers send the header above only to HTTPS and to localhost.
    let Some(source) = header(ORIGIN.as_str()).or(header(REFERER.as_str())) else { return false };
    let Some((scheme, rest)) = source.split_once("://") else { return true };
    let host = rest.split('/').next().unwrap_or_default();
    let is_public = public_url.is_some_and(|url| url.to_string() == format!("{scheme}://{host}"));
    !is_public && !header(HOST.as_str()).is_some_and(|own| own.eq_ignore_ascii_case(host))
}

/// The token in `Authorization`.
pub fn bearer(headers: &HeaderMap) -> Option<&str> {
    let (scheme, token) = headers.get("authorization")?.to_str().ok()?.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then(|| token.trim())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn headers(pairs: &[(&str, &str)]) -> HeaderMap {
        pairs.iter().map(|(name, value)| (name.parse().unwrap(), value.parse().unwrap())).collect()
    }

    #[test]
    fn only_a_trusted_proxy_can_name_the_client() {
        let trusted = ["127.0.0.1/32".parse().unwrap()];
        let client = |peer: &str, forwarded| {
            address(peer.parse().unwrap(), &headers(&[("x-forwarded-for", forwarded)]), &trusted)
                .to_string()
        };
        assert_eq!(client("127.0.0.1", "192.0.2.7"), "192.0.2.7");
        assert_eq!(client("::ffff:127.0.0.1", "198.51.100.1, 192.0.2.7:4711"), "192.0.2.7");
        assert_eq!(client("127.0.0.1", "é, 192.0.2.7"), "192.0.2.7");
        assert_eq!(client("192.0.2.9", "192.0.2.7"), "192.0.2.9");
        assert_eq!(client("127.0.0.1", "nonsense"), "127.0.0.1");
    }

    #[test]
    fn one_ipv6_household_is_one_client() {
        let network = |address: &str| network(address.parse().unwrap());
        assert_eq!(network("2001:db8:0:1::5"), network("2001:db8:0:1:ffff::9"));
        assert_ne!(network("2001:db8:0:1::5"), network("2001:db8:0:2::5"));
    }

    #[test]
    fn a_post_is_cross_site_unless_the_browser_says_that_it_is_ours() {
        let public: PublicUrl = "HTTPS://Game.example:443/".parse().unwrap();
        let cases: [(&[(&str, &str)], bool); 10] = [
            (&[], false),
            (&[("sec-fetch-site", "same-origin")], false),
            (&[("sec-fetch-site", "same-site")], true),
            (&[("sec-fetch-site", "cross-site"), ("origin", "http://box:8080")], true),
            (&[("origin", "http://box:8080")], false),
            (&[("origin", "https://game.example")], false),
            (&[("origin", "http://box:9090")], true),
            (&[("origin", "https://game.example.evil.example")], true),
            (&[("origin", "null")], true),
            (&[("referer", "https://evil.example/box:8080")], true),
        ];
        for (sent, expected) in cases {
            let headers = headers(&[sent, &[("host", "box:8080")]].concat());
            assert_eq!(is_cross_site(&headers, Some(&public)), expected, "{sent:?}");
        }
    }

    #[test]
    fn a_public_address_has_a_scheme_and_no_path() {
        for text in
            ["game.example", "ftp://game.example", "https://game.example/play", "https://a@b"]
        {
            assert!(text.parse::<PublicUrl>().is_err(), "{text}");
        }
        let international: PublicUrl = "https://Bücher.example".parse().unwrap();
        assert_eq!(international.to_string(), "https://xn--bcher-kva.example");
    }
}
