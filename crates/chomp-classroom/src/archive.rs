//! Writing a zip.

use std::io::{Cursor, Write};

use chomp_classfiles::{Error, Result};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

/// A zip in the making. Its entries bear no time, so the same input gives the same bytes.
pub(crate) struct Zip(ZipWriter<Cursor<Vec<u8>>>);

impl Zip {
    pub(crate) fn new() -> Zip {
        Zip(ZipWriter::new(Cursor::new(Vec::new())))
    }

    pub(crate) fn add(&mut self, name: &str, contents: impl AsRef<[u8]>) -> Result<()> {
        self.add_with_mode(name, contents.as_ref(), 0o644)
    }

    pub(crate) fn add_with_mode(&mut self, name: &str, contents: &[u8], mode: u32) -> Result<()> {
        // Unoptimised, the compressor would take a minute over the program.
        let slow = cfg!(debug_assertions) && contents.len() > 1 << 22;
        let method = if slow { CompressionMethod::Stored } else { CompressionMethod::Deflated };
        let options = SimpleFileOptions::DEFAULT.compression_method(method);
        self.0.start_file(name, options.unix_permissions(mode)).map_err(Error::new)?;
        self.0.write_all(contents).map_err(Error::new)
    }

    pub(crate) fn finish(self) -> Result<Vec<u8>> {
        // The library knows where the headers are only in a zip that it has read.
        let mut archive = self.0.finish().and_then(ZipArchive::new).map_err(Error::new)?;
        let header =
            |index| archive.by_index_raw(index).ok().map(|file| file.central_header_start());
        let headers: Vec<u64> = (0..).map_while(header).collect();
        let mut bytes = archive.into_inner().into_inner();
        // On Windows the library marks each entry as made by DOS, and unzip then ignores its mode.
        const MADE_BY: usize = 5;
        const UNIX: u8 = 3;
        headers.into_iter().for_each(|start| bytes[start as usize + MADE_BY] = UNIX);
        Ok(bytes)
    }
}
