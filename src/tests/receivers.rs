//! An SMTP sink and an HTTP server on free loopback ports, which note what they are sent.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::sync::mpsc;
use std::time::Duration;

pub struct Receiver {
    pub address: SocketAddr,
    received: mpsc::Receiver<String>,
}

type Talk = fn(&mut BufReader<TcpStream>, &mpsc::Sender<String>, &str);

impl Receiver {
    /// Each connection gets the next of `answers` to its mail. It stops when there are no more.
    /// One that starts with a command, as in `MAIL 530 no`, is for that, and `SLOW` takes three seconds.
    pub fn smtp(answers: &[&str]) -> Self {
        Self::start(answers, smtp)
    }

    /// An answer is a status and any headers, and may have a body after an empty line. An empty one never comes.
    pub fn http(answers: &[&str]) -> Self {
        Self::start(answers, http)
    }

    /// What has come since it was last asked.
    pub fn take(&self) -> Vec<String> {
        self.received.try_iter().collect()
    }

    pub fn wait(&self) -> String {
        self.received.recv_timeout(Duration::from_mins(1)).unwrap()
    }

    fn start(answers: &[&str], talk: Talk) -> Self {
        let (listener, (note, received)) =
            (TcpListener::bind("127.0.0.1:0").unwrap(), mpsc::channel());
        let (address, answers) = (
            listener.local_addr().unwrap(),
            answers.iter().map(ToString::to_string).collect::<Vec<_>>(),
        );
        std::thread::spawn(move || {
            for (answer, stream) in answers.iter().zip(listener.incoming()) {
                talk(&mut BufReader::new(stream.unwrap()), &note, answer);
            }
        });
        Self { address, received }
    }
}

/// Up to and without the line `end`.
fn read_until(stream: &mut impl BufRead, end: &str) -> String {
    stream
        .lines()
        .map_while(Result::ok)
        .take_while(|line| line != end)
        .map(|line| line + "\n")
        .collect()
}

fn smtp(stream: &mut BufReader<TcpStream>, note: &mpsc::Sender<String>, answer: &str) {
    let (mut reply, mut envelope) = ("220 sink", String::new());
    loop {
        let mut line = String::new();
        if write!(stream.get_mut(), "{reply}\r\n").is_err()
            || stream.read_line(&mut line).unwrap_or(0) == 0
        {
            return;
        }
        envelope += &line;
        let own = line.get(..4).and_then(|command| answer.strip_prefix(command));
        reply = own.map_or("250 ok", str::trim);
        if line.starts_with("DATA") {
            write!(stream.get_mut(), "354 go on\r\n").unwrap();
            // Undoes the two escapes of quoted-printable that the tests meet.
            drop(note.send(
                envelope.clone() + &read_until(stream, ".").replace("=\n", "").replace("=3D", "="),
            ));
            reply = answer.trim_start_matches("SLOW ");
            if reply != answer {
                std::thread::sleep(Duration::from_secs(3));
            }
        }
    }
}

fn http(stream: &mut BufReader<TcpStream>, note: &mpsc::Sender<String>, answer: &str) {
    let head = read_until(stream, "");
    let length = head
        .lines()
        .find_map(|line| line.strip_prefix("content-length: "))
        .map_or(0, |length| length.parse().unwrap());
    let mut body = String::new();
    stream.take(length).read_to_string(&mut body).unwrap();
    drop(note.send(format!("{head}\n{body}")));
    if answer.is_empty() {
        drop(stream.read_to_end(&mut Vec::new()));
    } else {
        let (head, body) = answer.split_once("\n\n").unwrap_or((answer, ""));
        let length = body.len();
        write!(stream.get_mut(), "HTTP/1.1 {head}\r\ncontent-length: {length}\r\n\r\n{body}")
            .unwrap();
    }
}
