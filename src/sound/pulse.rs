//! kira's output on Linux, through PulseAudio or PipeWire. It needs no library of the system's.

use bevy::tasks::block_on;
use kira::backend::{Backend, Renderer};
use pulseaudio::{AsPlaybackSource, Client, ClientError, PlaybackStream, protocol};

const SAMPLE_RATE: u32 = 48_000;
const CHANNELS: u8 = 2;
/// This is a tenth of a second of sound.
const BUFFER_BYTES: u32 = 38_400;

pub struct PulseBackend {
    client: Client,
    stream: Option<PlaybackStream>,
}

impl Backend for PulseBackend {
    type Settings = ();
    type Error = ClientError;

    fn setup((): (), _: usize) -> Result<(Self, u32), ClientError> {
        Ok((Self { client: Client::from_env(c"Sixmile")?, stream: None }, SAMPLE_RATE))
    }

    fn start(&mut self, mut renderer: Renderer) -> Result<(), ClientError> {
        let parameters = protocol::PlaybackStreamParams {
            sample_spec: protocol::SampleSpec {
                format: protocol::SampleFormat::Float32Le,
                channels: CHANNELS,
                sample_rate: SAMPLE_RATE,
            },
            channel_map: protocol::ChannelMap::stereo(),
            buffer_attr: protocol::stream::BufferAttr { target_length: BUFFER_BYTES, ..Default::default() },
            flags: protocol::stream::StreamFlags { adjust_latency: true, ..Default::default() },
            ..Default::default()
        };
        let mut samples = Vec::new();
        let fill = move |bytes: &mut [u8]| {
            samples.resize(bytes.len() / size_of::<f32>(), 0.0);
            renderer.on_start_processing();
            renderer.process(&mut samples, CHANNELS.into());
            bytes
                .iter_mut()
                .zip(samples.iter().flat_map(|sample| sample.to_le_bytes()))
                .for_each(|(byte, value)| *byte = value);
            bytes.len()
        };
        self.stream = Some(block_on(self.client.create_playback_stream(parameters, fill.as_playback_source()))?);
        Ok(())
    }
}

impl Drop for PulseBackend {
    fn drop(&mut self) {
        // It cannot be deleted if the server has gone, and then need not be.
        _ = self.stream.take().map(|stream| block_on(stream.delete()));
    }
}
