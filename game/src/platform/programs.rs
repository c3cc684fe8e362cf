//! The pixel pass's compiled shaders.
//!
//! A shader has room for its place in only one cache, and the engine's renderer writes its own there
//! whenever one is loaded. So the pass remembers its places, and puts them back before it draws.

use fyrox::{
    core::sparse::AtomicIndex,
    graphics::server::GraphicsServer,
    material::shader::ShaderResource,
    renderer::{bundle::RenderDataBundleStorage, cache::shader::ShaderCache},
};

#[derive(Default)]
pub struct Programs {
    cache: ShaderCache,
    places: Vec<(ShaderResource, usize)>,
}

impl Programs {
    /// The cache, ready for all that `batches` are drawn with.
    pub fn ready_for(
        &mut self,
        batches: &RenderDataBundleStorage,
        server: &dyn GraphicsServer,
    ) -> &mut ShaderCache {
        for bundle in &batches.bundles {
            let shader = bundle
                .material
                .data_ref()
                .as_loaded_ref()
                .map(|material| material.shader().clone());
            if let Some(shader) =
                shader.filter(|shader| self.places.iter().all(|known| known.0 != *shader))
            {
                self.compile(shader, server);
            }
        }
        for (shader, place) in &self.places {
            shader.data_ref().cache_index.set(*place);
        }
        &mut self.cache
    }

    fn compile(&mut self, shader: ShaderResource, server: &dyn GraphicsServer) {
        let Some(index) =
            shader.data_ref().as_loaded_ref().map(|loaded| loaded.cache_index.clone())
        else {
            return;
        };
        index.set(AtomicIndex::UNASSIGNED_INDEX);
        self.cache.get(server, &shader);
        self.places.push((shader, index.get()));
    }
}
