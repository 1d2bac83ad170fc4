//! One kept-alive HTTP connection. It shares the machine with the server that it measures, so it does
//! as little as it can: a general client would hold the rate of `/robots.txt` down, and flatter the rest.

use std::io::Read;
use std::net::SocketAddr;

use anyhow::{Context, ensure};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

pub struct Client {
    stream: TcpStream,
    buffer: Vec<u8>,
    unpacked: Vec<u8>,
    /// Asks for gzip, as browsers do.
    pub wants_gzip: bool,
}

pub struct Reply<'a> {
    pub status: u16,
    /// The status line and the headers.
    pub head: &'a str,
    pub body: &'a str,
}

impl Reply<'_> {
    pub fn expect(&self, status: u16, text: &str) -> anyhow::Result<()> {
        ensure!(self.status == status, "the status was {}, not {status}", self.status);
        ensure!(self.head.contains(text) || self.body.contains(text), "the reply lacks `{text}`");
        Ok(())
    }

    /// Its name and value.
    pub fn cookie(&self) -> Option<&str> {
        self.head.split_once("set-cookie: ")?.1.split(';').next()
    }
}

impl Client {
    pub async fn connect(address: SocketAddr) -> anyhow::Result<Self> {
        let stream = TcpStream::connect(address).await.context("cannot connect to the server")?;
        stream.set_nodelay(true)?;
        Ok(Self {
            stream,
            buffer: Vec::with_capacity(1 << 16),
            unpacked: Vec::new(),
            wants_gzip: false,
        })
    }

    /// Posts `form`, if there is one.
    pub async fn send(
        &mut self,
        path: &str,
        cookies: &str,
        form: Option<&str>,
    ) -> anyhow::Result<Reply<'_>> {
        let headers = [
            ("cookie", cookies),
            ("content-type", form.map_or("", |_| "application/x-www-form-urlencoded")),
        ];
        self.exchange(path, &headers, form).await
    }

    /// Posts `body`, if there is one. Empty headers are left out.
    pub async fn exchange(
        &mut self,
        path: &str,
        headers: &[(&str, &str)],
        body: Option<&str>,
    ) -> anyhow::Result<Reply<'_>> {
        let mut request =
            [body.map_or("GET ", |_| "POST "), path, " HTTP/1.1\r\nhost: localhost\r\n"].concat();
        for (name, value) in headers.iter().filter(|(_, value)| !value.is_empty()) {
            request.extend([name, ": ", value, "\r\n"]);
        }
        if self.wants_gzip {
            request.push_str("accept-encoding: gzip\r\n");
        }
        if let Some(body) = body {
            request.extend(["content-length: ", &body.len().to_string(), "\r\n"]);
        }
        request.extend(["\r\n", body.unwrap_or_default()]);
        self.stream.write_all(request.as_bytes()).await?;
        self.receive().await
    }

    async fn receive(&mut self) -> anyhow::Result<Reply<'_>> {
        self.buffer.clear();
        let (start, status, length, is_gzip) = loop {
            self.fill(self.buffer.len() + 1).await?;
            let mut headers = [httparse::EMPTY_HEADER; 24];
            let mut head = httparse::Response::new(&mut headers);
            if let httparse::Status::Complete(start) = head.parse(&self.buffer)? {
                let value = |name| {
                    head.headers
                        .iter()
                        .find(|header| header.name == name)
                        .and_then(|header| str::from_utf8(header.value).ok())
                };
                let length: Option<usize> = value("content-length").map(str::parse).transpose()?;
                break (
                    start,
                    head.code.unwrap_or_default(),
                    length,
                    value("content-encoding").is_some(),
                );
            }
        };
        let end = match length {
            Some(length) => self.fill(start + length).await.map(|()| start + length)?,
            None => self.join_chunks(start).await?,
        };
        let mut body = &self.buffer[start..end];
        ensure!(is_gzip == self.wants_gzip, "the reply is not encoded as it was asked for");
        if is_gzip {
            self.unpacked.clear();
            flate2::bufread::GzDecoder::new(body).read_to_end(&mut self.unpacked)?;
            body = &self.unpacked;
        }
        Ok(Reply {
            status,
            head: str::from_utf8(&self.buffer[..start])?,
            body: str::from_utf8(body)?,
        })
    }

    /// Moves the chunks from `start` on together, and returns where they then end.
    async fn join_chunks(&mut self, start: usize) -> anyhow::Result<usize> {
        let (mut next, mut end) = (start, start);
        loop {
            let parsed = httparse::parse_chunk_size(&self.buffer[next..])
                .ok()
                .context("a chunk has no size")?;
            let httparse::Status::Complete((skip, size)) = parsed else {
                self.fill(self.buffer.len() + 1).await?;
                continue;
            };
            let chunk = next + skip..next + skip + usize::try_from(size)?;
            next = chunk.end + "\r\n".len();
            self.fill(next).await?;
            if chunk.is_empty() {
                return Ok(end);
            }
            self.buffer.copy_within(chunk.clone(), end);
            end += chunk.len();
        }
    }

    async fn fill(&mut self, length: usize) -> anyhow::Result<()> {
        while self.buffer.len() < length {
            ensure!(self.stream.read_buf(&mut self.buffer).await? > 0, "the server hung up");
        }
        Ok(())
    }
}
